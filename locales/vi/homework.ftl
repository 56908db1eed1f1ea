## Questions

setting-one-pile = Một đống có { $size } vật. { $rules } Bạn đi trước.
setting-many-piles = Số vật trong các đống là: { $sizes }. { $rules } Bạn đi trước.
form-take = Viết nước đi bằng số vật được bốc.
form-pile-and-take = Viết nước đi theo mẫu “bốc … từ đống …”.
form-piles-left = Viết nước đi bằng dấu “->” rồi đến số vật của tất cả các đống sau nước đó.
form-order = Giữ nguyên thứ tự các đống, và viết 0 cho đống đã hết. Nếu một đống tách thành nhiều phần, hãy viết chúng vào chỗ của nó, phần nhỏ trước.
ask-status = Đây là thế thắng hay thế thua đối với bạn?
ask-move = Hãy nêu một nước đi thắng, hoặc viết “không có”. { $form }
ask-winning-moves = Hãy liệt kê mọi nước đi thắng, cách nhau bằng dấu chấm phẩy, hoặc viết “không có”. { $form }
ask-nim-sum = Hãy tìm tổng digit (tổng Nim) của các giá trị Grundy của các đống.
ask-losing-sizes = Hãy liệt kê theo thứ tự tăng dần các thế thua từ 1 đến { $size }, hoặc viết “không có”.
ask-grundy-values = Hãy viết lần lượt giá trị Grundy của các đống từ 0 đến { $size }.
ask-kernel = Các thế có thể xảy ra là các đỉnh của một đồ thị, các nước đi là các cung. Hãy liệt kê các đỉnh thuộc nhân của đồ thị, cách nhau bằng dấu chấm phẩy.
ask-kernel-without-wins = Các thế có thể xảy ra là các đỉnh của một đồ thị, các nước đi là các cung. Bỏ đi các thế kết thúc mà người đến lượt đã thắng. Hãy liệt kê các đỉnh của một nhân, cách nhau bằng dấu chấm phẩy.
ask-game = Hãy chơi trọn một ván cho cả hai bên, sao cho bạn không lần nào bỏ lỡ thế thắng. Liệt kê các nước đi, cách nhau bằng dấu chấm phẩy. { $form }
ask-formula-one-pile = Với đống n vật, n từ 1 trở đi, khi nào người đến lượt thua? Hãy nêu quy luật cho mọi kích thước, bằng lời như “bội của 10”, hoặc bằng điều kiện như n % 10 == 0.
ask-formula = Những thế ban đầu nào không có đống rỗng là thế thua? Gọi các đống là { $names }. Hãy nêu quy luật cho mọi kích thước, bằng điều kiện như (a + b) % 10 == 0, hoặc bằng lời như “tổng chia hết cho 10”.
starts-one-pile = Một đống có S vật.
starts-many-piles = Số vật trong các đống là: { $sizes }.
ask-starts = Với những giá trị S nào từ { $least } đến { $greatest } thì người đi trước thua? Hãy liệt kê theo thứ tự tăng dần, hoặc viết “không có”.

## The state exam, in which Петя moves first and Ваня second

exam-either = { $one } hoặc { $other }
exam-one-pile = Petya và Vanya lần lượt đi với một đống sỏi, Petya đi trước. Mỗi nước được cộng thêm { $steps } vào số sỏi, hoặc nhân số sỏi với { $factor }. Ai làm cho số sỏi đạt từ { $target } trở lên trước thì thắng. Lúc đầu có S viên, 1 ≤ S ≤ { $greatest }.
exam-two-piles = Petya và Vanya lần lượt đi với hai đống sỏi, Petya đi trước. Mỗi nước chọn một đống rồi cộng thêm { $steps } vào số sỏi của nó, hoặc nhân số đó với { $factor }. Ai làm cho tổng số sỏi đạt từ { $target } trở lên trước thì thắng. Lúc đầu đống thứ nhất có { $fixed } viên, đống thứ hai có S viên, 1 ≤ S ≤ { $greatest }.
exam-shrinking = Petya và Vanya lần lượt đi với một đống sỏi, Petya đi trước. Mỗi nước được bớt { $steps } khỏi số sỏi, hoặc chia số sỏi cho { $factor } rồi làm tròn xuống. Ai làm cho số sỏi còn từ { $target } trở xuống trước thì thắng. Lúc đầu có S viên, S ≥ { $least }.
exam-same-game = Trò chơi giống như ở câu trước.
exam-quick-loss = Tìm S nhỏ nhất sao cho Petya không thể thắng ngay, và dù Petya đi thế nào, Vanya cũng thắng được ngay ở nước đầu tiên của mình.
exam-poor-move = Petya đã đi sai nước đầu, và Vanya thắng ngay sau đó. Tìm S nhỏ nhất để điều này có thể xảy ra.
exam-win-with-second-move = Tìm hai giá trị S nhỏ nhất sao cho Petya không thể thắng ngay, nhưng có chiến thuật thắng ở nước thứ hai của mình dù Vanya đi thế nào. Viết theo thứ tự tăng dần.
exam-loss-within-two-moves = Tìm S nhỏ nhất sao cho Vanya có chiến thuật thắng ở nước thứ nhất hoặc thứ hai của mình dù Petya đi thế nào, nhưng không chắc chắn thắng được ở nước thứ nhất.

## For the teacher

warning-repeats = Câu { $question }: một số học sinh trùng đề, vì chỉ có { $different } đề khác nhau.
warning-unbalanced = Câu { $question }: không cân bằng được số thế thắng và thế thua. Thế thắng: { $wins }, thế thua: { $losses }.
homework-title = Bài tập về nhà
homework-key = Đáp án
homework-variant = Đề { $number }
homework-question = Câu { $number }
homework-points = điểm: { $points }
homework-by-hand = giáo viên chấm

## Solutions by hand

mex-how = Hãy đi từ 0 trở lên. Giá trị của một đống là mex của các giá trị mà các nước đi để lại: số nhỏ nhất, kể từ 0, không có trong số đó. Vì thế đống không có nước đi có giá trị 0.
mex-of-parts = Nếu nước đi để lại nhiều đống, hãy lấy tổng digit (tổng Nim) các giá trị của chúng, ký hiệu ⊕: cộng trong hệ nhị phân không nhớ.
mex-go-on = Tiếp tục như vậy cho đến { $last }.
kernel-how = Không cung nào nối hai đỉnh của nhân, và mọi đỉnh khác đều có cung đi vào nhân. Ta dựng nhân từ các đỉnh cụt.
kernel-left-out = Bỏ đi các thế kết thúc mà người đến lượt đã thắng: { $vertices }
kernel-dead-ends = Đỉnh cụt không có cung đi ra, nên thuộc nhân: { $vertices }
kernel-outside = Các đỉnh này có cung đi vào nhân, nên nằm ngoài nhân: { $vertices }
kernel-inside = Mọi cung của các đỉnh này đều đi ra ngoài nhân, nên chúng thuộc nhân: { $vertices }
kernel-go-on = Tiếp tục như vậy.
kernel-undecided = Các đỉnh cụt không quyết định được những đỉnh này, nên hãy thử từng đỉnh ở trong và ở ngoài nhân: { $vertices }

## A teacher's own material

exam-players = Petya và Vanya lần lượt đi, Petya đi trước.
exam-range = Ở đây { $least } ≤ S ≤ { $greatest }.
exam-only-win-with-second-move = Tìm S sao cho Petya không thể thắng ngay, nhưng có chiến thuật thắng ở nước thứ hai của mình dù Vanya đi thế nào.
setting-graph = Một đồ thị có các đỉnh { $vertices }. Các cung của nó là: { $arcs }.
setting-vertices = Một đồ thị có các đỉnh { $vertices } và không có cung nào.
ask-without-dead-ends = Trước hết hãy bỏ các đỉnh không có cung đi ra.
ask-kernel-of-graph = Hãy liệt kê các đỉnh của một nhân, cách nhau bằng dấu chấm phẩy, hoặc viết “không có”.
homework-task = Câu { $number } (bài { $task })
homework-answer = Đáp số
homework-pupil = Học sinh
warning-long-links = Có { $count } liên kết quá dài để in thành mã QR, nên các phiếu đó không có mã. Hãy gửi trực tiếp liên kết, hoặc giao ít câu hơn, ngắn hơn.
homework-scan = Quét mã để trả lời trên điện thoại.

## The marks

decimal-sign = ,
marks-title = Bảng điểm
marks-total = Tổng
marks-out-of = { $earned } trên { $points }
marks-missing = chưa nộp
marks-by-hand = Câu này do giáo viên chấm.
marks-to-read = Dấu hỏi nghĩa là thầy cô cần tự đọc câu trả lời. Câu đó có trên phiếu của học sinh và chưa được tính điểm.
marks-unmatched = Tên này không khớp với học sinh nào, hoặc khớp với nhiều em, nên bài chưa được chấm.
marks-absent-columns = Bảng không có cột cho các câu trả lời sau, nên chúng được coi là bỏ trống: { $columns }.
marks-no-codes = Không tìm thấy mã nào. Mã của học sinh bắt đầu bằng BT1.
returned-code = Mã { $code }
returned-row = Dòng { $number }
rejected-damaged = { $what } bị cắt hoặc bị sửa. Hãy nhờ học sinh gửi lại.
rejected-other-homework = { $what } thuộc một bài tập khác.
rejected-other-class = { $what } được tạo cho một học sinh không có trong danh sách, hoặc có tên hay đề khác trong đó.
rejected-no-name = { $what } có câu trả lời nhưng không có tên.
rejected-too-many-cells = { $what } có nhiều ô hơn dòng tiêu đề. Hãy đặt trong ngoặc kép những ô có chứa dấu phân cách.
size-of-the-pile = Số vật trong đống là { $size }.
marks-undecided = chưa quyết định
marks-awarded = Giáo viên đã cho điểm câu này.
marks-not-final = Đây chưa phải điểm cuối cùng. Số việc còn phải quyết định: { $count }.
marks-several-papers = Bạn chưa chọn bài nào được tính. Bài gửi sau cùng đang được hiển thị.
marks-unused-decisions = Các quyết định sau không khớp với học sinh, bài làm hay câu trả lời nào, hoặc cho nhiều điểm hơn điểm của câu. Chúng không được áp dụng: { $numbers }.
marks-other-worksheet = Đã chấm trang “{ $marked }”. Trang “{ $other }” cũng có tên của lớp này nhưng đã bị bỏ qua.
homework-questions = Câu { $first }–{ $last }
answer-file-without-scripts = Trình xem này không hiện được câu hỏi. Hãy mở tệp bằng trình duyệt như Chrome, Firefox hoặc Safari. Trên iPhone hoặc iPad, hãy xin giáo viên liên kết tới tệp, hoặc dùng máy tính.
