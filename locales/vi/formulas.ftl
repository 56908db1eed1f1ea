## What was found

formula-proved = Người đến lượt thua khi và chỉ khi { $condition }. Điều này đã được chứng minh cho mọi kích thước.
formula-proved-never = Không có thế ban đầu nào là thế thua. Điều này đã được chứng minh cho mọi kích thước.
formula-proved-always = Mọi thế ban đầu đều là thế thua. Điều này đã được chứng minh cho mọi kích thước.
formula-proved-unworded = Đã chứng minh được những thế ban đầu nào là thế thua, với mọi kích thước, nhưng không có điều kiện ngắn nào mô tả chúng.
formula-pattern = Với các đống không quá { $largest } vật, người đến lượt thua khi và chỉ khi { $condition }. Đây chỉ là quy luật quan sát được, chưa được chứng minh.
formula-none = Không tìm được công thức, cũng không thấy quy luật ngắn nào.
formula-scope = Ở đây chỉ xét các thế ban đầu có { $condition }.
formula-first-losses = Các thế thua đầu tiên là { $starts }
formula-no-small-losses = Không có thế ban đầu nhỏ nào là thế thua.
formula-grundy = Đống n vật có giá trị { $value }.
formula-only-seen = Quy luật đúng với mọi thế đã thử, nhưng một thế lớn hơn có thể phá vỡ nó. Nó không bao giờ được dùng để kết luận về một thế.
formula-reach = Để chứng minh được, luật chơi phải gồm các tổng, phép nhân với hằng số và phép so sánh, ván chơi phải luôn kết thúc, và các thế thua phải theo một quy luật trên các chữ số của các đống.

## A claim

claim-unreadable = Không đọc được thành quy luật. Hãy viết bằng lời, như “chia hết cho 4” hay “cả hai đều chẵn”, hoặc một điều kiện như n % 4 == 0.
claim-proved = Khẳng định { $claim } là đúng.
claim-refuted = Khẳng định { $claim } là sai.
claim-undecided = Chưa chứng minh được, cũng chưa bác bỏ được khẳng định { $claim }.
counterexample-win = Theo đó { $start } là thế thua, nhưng thật ra đó là thế thắng.
counterexample-loss = Nó bỏ sót thế thua { $start }.
counterexample-draw = Theo đó { $start } là thế thua, nhưng thật ra đó là thế hòa.

## Why it holds

proof-no-moves = Không thế nào có nước đi, nên mọi ván đều kết thúc.
proof-ending = Mọi ván đều kết thúc, vì mỗi nước đi làm giảm “{ $quantity }”, mà đại lượng này không thể giảm mãi khi ván còn tiếp diễn.
proof-ending-in-order = Mọi ván đều kết thúc, vì mỗi nước đi làm giảm một trong các đại lượng sau và không làm tăng đại lượng nào đứng trước nó: { $quantities }. Không đại lượng nào có thể giảm mãi khi ván còn tiếp diễn.
proof-kernel = Tập này là nhân của đồ thị trò chơi. Không nước đi nào dẫn từ tập này vào chính nó, còn từ mọi thế ngoài tập đều có nước đi vào tập. Trong các thế đã kết thúc, tập chứa đúng các thế thua. Vì vậy ai luôn đi vào tập này sẽ thắng.
proof-automaton = Điều này được kiểm tra cùng lúc cho mọi kích thước, bằng một ôtômát đọc từng chữ số của các số trong hệ cơ số { $base }. Số trạng thái của nó là { $states }.
proof-automaton-fibonacci = Điều này được kiểm tra cùng lúc cho mọi kích thước, bằng một ôtômát đọc từng chữ số của các số viết thành tổng các số Fibonacci. Số trạng thái của nó là { $states }.
proof-values = Các giá trị này đúng theo quy nạp. Mỗi nước đi để lại các đống nhỏ hơn, và giá trị của mỗi đống là số nhỏ nhất mà không nước đi nào của nó dẫn tới.
proof-fraction = Mỗi nước lấy từ 1 đến f(n) = { $size } / { $divisor }, làm tròn xuống. Ở chỗ f tăng, đống có giá trị f(n). Mọi đống khác có giá trị của đống đầu tiên mà nó không đi tới được, n − f(n) − 1 (định lý Levine).
proof-period = Từ đống { $start } vật trở đi, các giá trị lặp lại với chu kỳ { $length }. Sự lặp lại đã được kiểm tra đủ xa để nước đi của mọi đống lớn hơn chỉ gặp các giá trị lặp lại.
proof-congruence = Giá trị chỉ phụ thuộc vào số dư. Không nước đi nào giữ nguyên nó, và luôn có nước đi tới mỗi giá trị nhỏ hơn.
proof-each-pile = Mỗi đống có cách lấy riêng. Các giá trị của nó suy ra từ số dư hoặc từ một chu kỳ đã được chứng minh.
proof-misere = Ở đây ai đi nước cuối thì thua. Trong trò chơi bốc vật, điều đó chỉ làm thay đổi các thế không có giá trị nào lớn hơn 1: chúng là thế thua khi số giá trị 1 là lẻ.

## A position that a formula has decided

proof-used = Dịch vụ đã tìm ra tập các thế thua và chứng minh nó cho mọi kích thước.
proof-position-inside = Thế này thuộc tập đó, nên mọi nước đi đều dẫn ra ngoài tập.
proof-position-outside = Thế này không thuộc tập đó, nên có nước đi dẫn vào tập.
proof-values-used = Các giá trị này theo một công thức mà dịch vụ đã chứng minh cho mọi kích thước.
proof-region = Không nước đi nào ra khỏi các thế đang xét, nên phép chứng minh không cần đến thế nào khác.
proof-used-in-a-region = Các đống nhỏ của thế này không bao giờ vượt quá một giới hạn. Dịch vụ đã tìm ra tập các thế thua trong giới hạn đó và chứng minh nó cho mọi kích thước của các đống còn lại.
