## Feedback

part-status = Trạng thái
part-move = Nước đi
part-winning-moves = Các nước đi thắng
part-nim-sum = Tổng digit (tổng Nim)
part-losing-sizes = Các thế thua
feedback-correct = Đúng.
feedback-missing = Chưa có câu trả lời.
wrong-status = Chưa đúng. Hãy bắt đầu từ các thế kết thúc ván rồi suy luận ngược lại.
wrong-move = Chưa đúng. Hãy kiểm tra từng nước đi: sau nước đó ai có lợi?
wrong-nim-sum = Chưa đúng. Hãy tìm giá trị Grundy của từng đống, rồi cộng chúng trong hệ nhị phân mà không nhớ.
wrong-list = Chưa đúng. Hãy suy luận ngược từ cuối ván, từng thế một.
slip-wrong-convention = Chưa đúng. Có phải bạn đã nhầm kết quả của người đi nước cuối cùng không?
slip-gave-remaining = Chưa đúng. Có phải bạn đã nêu số vật còn lại thay vì số vật cần bốc không?
slip-mod-m = Chưa đúng. Có phải bạn đã chia cho số vật lớn nhất được bốc thay vì số liền sau nó không?
slip-ignored-limit = Chưa đúng. Có phải bạn đã chơi như thể được bốc bao nhiêu vật tùy ý không?
slip-illegal-move = Chưa đúng. Với các đống này, luật có cho phép nước đi đó không?
slip-no-winning-move = Chưa đúng. Bạn đã xét xem đối thủ có thể làm gì sau nước đi của bạn chưa?
slip-ordinary-sum = Chưa đúng. Có phải bạn đã cộng các giá trị theo cách thông thường, có nhớ, không?
unreadable-status = Không đọc được câu trả lời, hoặc nó có hai cách hiểu. Chỉ cần viết “thắng” hoặc “thua”.
unreadable-move-one-pile = Không đọc được câu trả lời, hoặc nó có hai cách hiểu, hoặc các số không khớp nhau. Hãy chỉ viết số vật cần bốc, hoặc “không có”.
unreadable-move = Không đọc được câu trả lời, hoặc nó có hai cách hiểu, hoặc các số không khớp nhau. Hãy viết một nước đi theo mẫu “bốc 2 từ đống 1”, đếm các đống từ trái sang, hoặc “không có”.
unreadable-moves = Không đọc được câu trả lời, hoặc nó có hai cách hiểu. Hãy viết các nước đi theo dạng “bốc 2 từ đống 1”, cách nhau bằng dấu chấm phẩy, hoặc “không có”.
unreadable-nim-sum = Không đọc được câu trả lời, hoặc nó có hai cách hiểu. Hãy viết một số theo dạng 12, hoặc 0b1100, hoặc (0, 0, 1, 1) từ chữ số thấp nhất.
unreadable-sizes = Không đọc được câu trả lời, hoặc nó có hai cách hiểu. Chỉ cần viết các số, cách nhau bằng dấu phẩy, hoặc “không có”.
reveal-win = Đây là thế thắng.
reveal-loss = Đây là thế thua.
reveal-move = Một nước đi thắng là: { $action }.
reveal-no-move = Không có nước đi thắng.
reveal-moves = Các nước đi thắng (tất cả có { $count }): { $moves }
reveal-nim-sum = Tổng digit là { $sum }.
reveal-sizes = Các thế thua (tất cả có { $count }): { $sizes }
reveal-no-sizes = Từ 1 đến số vật của đống này không có thế thua nào.
reveal-reply = Sau nước đi của bạn, đối thủ thắng bằng nước đáp: { $action }.
reveal-last-move = Nước đi của bạn là nước cuối cùng của ván, nên bạn thua.
unreadable-position = Không đọc được câu trả lời, hoặc nó có hai cách hiểu. Hãy viết nước đi bằng các đống còn lại sau dấu mũi tên, theo dạng “-> 14, 31”, hoặc “không có”. Các nước đi cách nhau bằng dấu chấm phẩy.
reveal-draw = Đây là thế hòa.
reveal-only-draws = Sau nước đi của bạn, ván cờ hòa.
reveal-some-moves = Một số nước đi thắng: { $moves }
slip-contradicts-status = Không được tính. Câu này mâu thuẫn với chính câu trả lời của bạn về việc ai thắng.

## Grundy values, kernels, surveys and whole games

part-grundy-values = Các giá trị Grundy
part-kernel = Nhân của đồ thị
part-starts = Các giá trị ban đầu
part-game = Ván chơi
part-formula = Công thức
wrong = Chưa đúng.
slip-kept-faster-wins = Chưa đúng. Bạn đã loại các giá trị mà ván chơi thắng được sớm hơn chưa?
slip-assumed-best-play = Chưa đúng. Có phải bạn cho rằng người đi trước chơi đúng? Ở đây nước đi ấy có thể là nước đi sai.
found-arc-inside = Cung từ { $from } tới { $to } nằm bên trong tập của bạn.
found-no-arc-into = Đỉnh { $vertex } nằm ngoài tập của bạn và không có cung nào đi vào tập đó.
found-not-in-graph = { $vertex } không phải là đỉnh, hoặc là đỉnh kết thúc mà người đến lượt đã thắng.
found-illegal-at = Nước đi thứ { $number } không hợp lệ.
found-gives-up-at = Ở nước đi thứ { $number }, người đi trước đã bỏ lỡ thế thắng.
found-unfinished = Sau nước đi cuối của bạn, ván chơi chưa kết thúc.
unreadable-values = Không đọc được câu trả lời. Hãy viết các giá trị theo thứ tự, cách nhau bởi dấu phẩy.
unreadable-kernel = Không đọc được câu trả lời. Hãy viết tên các đỉnh, cách nhau bởi dấu chấm phẩy, hoặc “không có”.
unreadable-game = Không đọc được câu trả lời, hoặc nó có hai cách hiểu. Hãy viết các nước đi của cả hai bên theo thứ tự, cách nhau bởi dấu chấm phẩy.
unreadable-formula = Không đọc được câu trả lời thành quy luật cho mọi kích thước. Hãy viết bằng lời, như “chia hết cho 10”, hoặc một điều kiện như n % 10 == 0. Gọi một đống là n, nhiều đống là a, b, c…
unreadable-undecided = Chưa chứng minh được, cũng chưa bác bỏ được quy luật này, nên giáo viên sẽ đọc nó.
unreadable-date = Bảng tính đã đổi câu trả lời này thành ngày tháng. Hãy định dạng ô là văn bản rồi nhập lại.
unreadable-fraction = Bảng tính đã biến câu trả lời này thành số thập phân, và có thể đã bỏ mất số không. Hãy định dạng ô là văn bản, hoặc ngăn các số bằng dấu chấm phẩy.
unreadable-not-asked = Phần này không áp dụng cho câu hỏi này. Hãy để trống.
reveal-answer = Một đáp án đúng là: { $answer }

## Answers in a key, which the grader must be able to read

typed-win = thắng
typed-loss = thua
typed-draw = hòa
typed-none = không có

## The summary of a marked workbook

summary-question = Câu hỏi
summary-all-questions = Tất cả
summary-marked = Đã chấm
summary-errors = Chưa chấm được
summary-to-read = Cần người đọc lại
summary-mean = Điểm trung bình
summary-title = Tổng kết
summary-worksheet = Đã chấm trang tính “{ $title }”.
named-slip-wrong-convention = Nhầm ai thắng ở nước cuối
named-slip-gave-remaining = Nêu số còn lại thay vì số bốc
named-slip-mod-m = Chia cho số bốc lớn nhất
named-slip-ignored-limit = Bỏ qua giới hạn số bốc
named-slip-illegal-move = Nước đi không hợp lệ
named-slip-no-winning-move = Nêu nước đi khi không có nước thắng
named-slip-ordinary-sum = Cộng có nhớ
named-slip-contradicts-status = Nước đi mâu thuẫn với kết luận
named-slip-kept-faster-wins = Không loại các trường hợp thắng sớm hơn
named-slip-assumed-best-play = Không xét nước đi sai

## Where the first slip is

found-wrong-value = Chỗ sai đầu tiên là giá trị của đống { $size }.
found-values-not-up-to = Hãy viết đúng một giá trị cho mỗi đống từ 0 đến { $last }.
found-right-up-to = Danh sách của bạn đúng cho đến { $size }. Chỗ sai đầu tiên nằm sau đó.
found-wrong-from-the-start = Chỗ sai đầu tiên nằm ngay ở đầu danh sách.
found-no-win-at = Nước thứ { $number } trong danh sách của bạn không thắng.
found-does-not-fit = { $start } không thỏa mãn điều kiện. Hãy thử chơi từ thế đó để thấy vì sao.
found-not-picked = { $start } thỏa mãn điều kiện, nhưng không phải giá trị được hỏi.
found-some-missing = Những gì bạn nêu đều đúng, nhưng còn thiếu.
found-wrong-total = Trước hết hãy liệt kê các thế thỏa mãn, rồi tính lại.

## How an answer is read, before it is handed in

understood = Được hiểu là: { $answer }
understood-win = bạn, người đi trước, thắng
understood-loss = bạn, người đi trước, thua
understood-draw = hòa
understood-no-move = không có nước thắng
understood-either-base = { $decimal }, hoặc { $binary } nếu viết theo hệ nhị phân
understood-several = Có thể hiểu là { $readings }. Hãy viết rõ hơn.
