## Graphs

picture-title = Đồ thị trò chơi và nhân của nó
picture-title-unsolved = Đồ thị trò chơi
picture-kernel = thuộc nhân
picture-no-kernel = thuộc nhân (đồ thị này không có nhân)
picture-no-kernel-found = thuộc nhân (chưa tìm được nhân nào khi dừng tìm kiếm)
picture-draw = thế hòa
picture-best-move = nước đi tốt nhất: thắng nhanh nhất hoặc cầm cự lâu nhất
picture-move = nước đi khác
picture-captions = thắng, thua: đối với người đến lượt; g: giá trị Grundy
picture-misere = Luật misère: ai không còn nước đi thì thắng.
picture-dot-legend = Viền kép: thuộc nhân thứ nhất. Nét đứt: thế hòa. Mũi tên đậm: nước đi tốt nhất.

## The sizes of one pile

table-title = Trục số với các thế thua
table-rules = Luật chơi: { $rules }
table-period = Chu kỳ khi chơi thường: { $length }, kể từ { $start }
table-no-period = Chu kỳ khi chơi thường: chưa chứng minh được
table-brackets = Số trong ngoặc là thế thua cho người đến lượt.
table-frames = Ô vàng, khung đậm: người đến lượt thua. Dưới mỗi số: giá trị Grundy của nó.
table-size = đống
table-value = Grundy
picture-kernel-of = thuộc nhân số { $number } trong { $count } nhân
picture-kernel-of-found = thuộc nhân số { $number } trong ít nhất { $count } nhân
