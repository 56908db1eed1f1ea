## What was found

formula-proved = Người đến lượt thua khi và chỉ khi { $condition }. Điều này đã được chứng minh cho mọi kích thước.
formula-proved-never = Không có thế ban đầu nào là thế thua. Điều này đã được chứng minh cho mọi kích thước.
formula-proved-always = Mọi thế ban đầu đều là thế thua. Điều này đã được chứng minh cho mọi kích thước.
formula-proved-unworded = Đã chứng minh được những thế ban đầu nào là thế thua, với mọi kích thước, nhưng không có điều kiện ngắn nào mô tả chúng.
formula-pattern = Với các đống không quá { $largest } vật, người đến lượt thua khi và chỉ khi { $condition }. Đây chỉ là quy luật quan sát được, chưa được chứng minh.
formula-none = Không tìm được công thức, cũng không thấy quy luật ngắn nào.
formula-scope = Ở đây chỉ xét các thế ban đầu mà { $condition }.
formula-first-losses = Các thế thua đầu tiên là { $starts }
formula-no-small-losses = Không có thế ban đầu nhỏ nào là thế thua.
formula-only-seen = Quy luật đúng với mọi thế đã thử, nhưng một thế lớn hơn có thể phá vỡ nó. Nó không bao giờ được dùng để kết luận về một thế.
formula-reach = Vì vậy phải tìm từng thế thua một, bằng cách suy luận ngược từ cuối ván. Công thức vẫn có thể tồn tại: dịch vụ chỉ chứng minh được các công thức theo chữ số của các đống, với luật chơi gồm các tổng và phép so sánh.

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
proof-ends = Đã chứng minh được rằng mọi ván đều kết thúc.
proof-ends-by-falling = Mọi ván đều kết thúc, vì mỗi nước đi làm giảm { $quantity }.
proof-ends-by-rising = Mọi ván đều kết thúc, vì mỗi nước đi làm tăng { $quantity }, mà luật chơi không cho nó tăng mãi.
proof-kernel = Các thế thua tạo thành nhân của đồ thị trò chơi. Không nước đi nào dẫn từ thế thua này tới thế thua khác, còn từ mọi thế khác chưa kết thúc đều có nước đi tới một thế thua. Vì vậy ai luôn để lại thế thua sẽ thắng.
proof-automaton = Máy tính đã kiểm tra điều này cùng lúc cho mọi kích thước, bằng một ôtômát đọc từng chữ số của các số trong hệ cơ số { $base }.
proof-automaton-fibonacci = Máy tính đã kiểm tra điều này cùng lúc cho mọi kích thước, bằng một ôtômát đọc các số viết thành tổng các số Fibonacci.
proof-values = Các giá trị này đúng theo quy nạp: mỗi nước đi để lại các đống nhỏ hơn, và giá trị của mỗi đống là mex của những giá trị mà các nước đi dẫn tới.
proof-fraction = Mỗi nước lấy từ 1 đến f(n) = { $size } / { $divisor }, làm tròn xuống. Ở chỗ f tăng, đống có giá trị f(n). Mọi đống khác có giá trị của đống đầu tiên mà nó không đi tới được, n − f(n) − 1 (định lý Levine).
values-beside-others = Khi có thêm các đống khác, chỉ biết ai thắng ở một đống là chưa đủ.
values-as-in-normal-play = Trước hết, giả sử ai đi nước cuối thì thắng.
proof-each-pile = Mỗi đống có cách lấy riêng. Các giá trị của nó suy ra từ số dư hoặc từ một chu kỳ đã được chứng minh.

## A position that a formula has decided

proof-used = Dịch vụ đã tìm ra tập các thế thua và chứng minh nó cho mọi kích thước.
proof-position-inside = Thế này thuộc tập đó, nên mọi nước đi đều dẫn ra ngoài tập.
proof-position-outside = Thế này không thuộc tập đó, nên có nước đi dẫn vào tập.
proof-values-used = Các giá trị này theo một công thức mà dịch vụ đã chứng minh cho mọi kích thước.
proof-region = Không nước đi nào ra khỏi các thế đang xét, nên phép chứng minh không cần đến thế nào khác.
proof-used-in-a-region = Các đống nhỏ của thế này không bao giờ vượt quá một giới hạn. Dịch vụ đã tìm ra tập các thế thua trong giới hạn đó và chứng minh nó cho mọi kích thước của các đống còn lại.
