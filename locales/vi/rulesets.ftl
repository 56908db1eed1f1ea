## Rules. Each can-… completes rules-one-move.

rules-one-move = Mỗi lượt phải { $moves }.
rules-several-moves = Mỗi lượt chọn một trong các cách: { $moves }.
memory-notation = Khi viết một thế, phần ghi nhớ đứng sau gạch đứng.
can-split = tách một đống thành hai
end-wins = Ai đi một nước mà sau đó { $when } thì thắng.
end-loses = Ai đi một nước mà sau đó { $when } thì thua.
end-else-wins = Nếu không, ai đi một nước mà sau đó { $when } thì thắng.
end-else-loses = Nếu không, ai đi một nước mà sau đó { $when } thì thua.
stuck-loses = Ai không còn nước đi thì thua.
stuck-wins = Ai không còn nước đi thì thắng.
move-to = đi tới thế { $position }
move-replace = tại đống { $pile }, đổi { $old } thành { $new }

## Exercises

question-ruleset-one-pile = Một đống có { $size } vật. { $rules } Bạn đi trước. Đây là thế thắng hay thế thua đối với bạn? Nếu là thế thắng, hãy viết thế nhận được sau một nước đi thắng, sau dấu mũi tên: { $size } -> …
question-ruleset = Số vật trong các đống là: { $sizes }. { $rules } Bạn đi trước. Đây là thế thắng hay thế thua đối với bạn? Nếu là thế thắng, hãy nêu số vật của tất cả các đống sau một nước đi thắng.

## Reasoning backwards

summary-draw = Đây là thế hòa: không bên nào ép thắng được. Để giữ thế hòa: { $action }.
already-over = Ở thế { $position } ván chơi đã kết thúc, nên không còn nước đi.
theory-backwards = Hãy suy luận ngược từ cuối ván. Một thế là thế thắng cho người đến lượt nếu có nước đi dẫn tới thế thua của đối thủ. Nó là thế thua nếu mọi nước đi đều dẫn tới thế thắng của đối thủ.
theory-horizon = Trò chơi này quá lớn để xét hết, nên chỉ tìm cách thắng trong vòng { $moves } nước. Các nước khác có thể thắng muộn hơn.
level-over-lost = Ván đã kết thúc, người đến lượt thua: { $positions }
level-over-won = Ván đã kết thúc, người đến lượt thắng: { $positions }
level-win-at-once = Người đến lượt thắng ngay: { $positions }
level-win = Người đến lượt thắng, và cần { $moves } nước của mình: { $positions }
level-loss = Người đến lượt thua, và đối thủ cần nhiều nhất { $moves } nước: { $positions }
level-draw = Không ai ép thắng được: { $positions }
best-win = Vậy { $position } là thế thắng: { $action }. Nếu hai bên chơi tối ưu, ván kéo dài { $length } nước.
best-is-quickest = Không nước thắng nào khác thắng sớm hơn.
best-win-of-unknown-length = Vậy { $position } là thế thắng: { $action }.
best-resistance = Vậy { $position } là thế thua. Để cầm cự lâu nhất, hãy { $action }: khi đó ván kéo dài { $length } nước.
best-any = Vậy { $position } là thế thua. Không có nước đi thắng; một nước hợp lệ là { $action }.
best-draw = Vậy { $position } là thế hòa. Để giữ thế hòa, hãy { $action }.
tree-of-first = Chiến thuật thắng của người đi trước. Sau “nếu” là nước đi của đối thủ, rồi đến nước đáp:
tree-of-second = Chiến thuật thắng của người đi sau. Sau “nếu” là nước đi của người đi trước, rồi đến nước đáp:
tree-cut = Các nước còn lại quá nhiều nên không liệt kê.
branch-opening = đi tới { $answer }
branch-opening-wins = đi tới { $answer }, thắng
branch = nếu { $reply } thì { $answer }
branch-wins = nếu { $reply } thì { $answer }, thắng
branch-loses = nếu { $reply } thì nước đó đã thua

## Pile by pile

lead-value-zero = Ý tưởng là để lại giá trị 0.
value-defined = Mỗi đống có một số gọi là giá trị Grundy. Đó là mex của các giá trị mà các nước đi dẫn tới: số nhỏ nhất, kể từ 0, không có trong số đó.
value-of-several = Theo định lý Sprague–Grundy, nhiều đống thì lấy tổng digit (tổng Nim) của các giá trị, ký hiệu ⊕: cộng trong hệ nhị phân không nhớ.
value-zero-loses = Không nước đi nào giữ nguyên giá trị, và luôn có nước đi tới mỗi giá trị nhỏ hơn. Vì thế các thế thua chính là các thế có giá trị 0.
value-is-zero = Mọi đống đều có giá trị 0.
value-is-constant = Mọi đống đều có giá trị { $values }.
value-is-size = Đống n vật có giá trị n.
value-is-half = Giá trị của đống n vật là một nửa của n, làm tròn xuống.
value-is-quotient = Giá trị của đống n vật là n chia cho { $run }, làm tròn xuống.
value-is-remainder = Giá trị của một đống là số dư khi chia cho { $modulus }.
value-is-part-of-remainder = Hãy chia đống cho { $modulus }. Giá trị của nó là số lần { $run } nằm trong số dư.
values-by-remainder = Hãy chia đống cho { $modulus }. Với các số dư từ 0 đến { $last }, giá trị lần lượt là { $values }.
values-by-k = Với mọi số nguyên k kể từ 0:
values-count-twos = Với các đống này, kể từ 1, giá trị là số lần số vật chia hết cho 2.
values-count-twos-plus-one = Với các đống này, kể từ 1, giá trị lớn hơn số lần số vật chia hết cho 2 một đơn vị.
values-are-powers-of-two = Với các đống này, kể từ 1, giá trị là lũy thừa lớn nhất của 2 mà số vật chia hết.
values-are-odious = Sau các số không, đây lần lượt là các số có một số lẻ chữ số một trong hệ nhị phân.
values-except-one = Ngoại lệ là đống { $sizes }, có giá trị { $values }.
values-except = Ngoại lệ là các đống { $sizes }, có các giá trị { $values }.
strategy-by-values = Hãy luôn để lại thế có giá trị 0. Ở đây, đổi đống { $size } thành { $parts }, có giá trị { $value }.

## Two roles, and a declared draw

player-first = Người đi trước
player-second = Người đi sau
rules-moves-of = { $player } có thể: { $moves }.
rules-no-moves-of = { $player } không có nước đi nào.
can-pass = bỏ lượt
end-first-wins = Người đi trước thắng ngay khi { $when }.
end-second-wins = Người đi sau thắng ngay khi { $when }.
end-draw = Ván chơi hòa ngay khi { $when }.
end-else-first-wins = Nếu không, người đi trước thắng ngay khi { $when }.
end-else-second-wins = Nếu không, người đi sau thắng ngay khi { $when }.
end-else-draw = Nếu không, ván chơi hòa ngay khi { $when }.
state-first-to-move = { $position } [lượt người đi trước]
state-second-to-move = { $position } [lượt người đi sau]
summary-role-win = { $winner } đến lượt và thắng: { $action }.
summary-role-loss = { $winner } thắng, dù bây giờ đối thủ đi thế nào.
summary-role-over = { $winner } đã thắng, ván chơi kết thúc.
summary-over-draw = Ván chơi đã kết thúc với kết quả hòa.
review-of-role = { $player } vừa đi. { $comment }
theory-marks = Ở đây mỗi người có rất nhiều nước đi. Vì vậy chỉ các thế thua được ghi lại, còn độ dài ván thì không.

## Misère play, pile by pile

tame-theory = Gán cho mỗi kích thước hai số: giá trị Grundy, và giá trị tính theo cùng quy tắc đó khi thế không còn nước đi được gán 1. Gọi một kích thước là vững nếu hai số bằng nhau, và là hoán đổi nếu chúng là 0 và 1. Mọi kích thước có thể gặp ở đây đã được kiểm tra là thuộc một trong hai loại, nên trò chơi là thuần.
tame-rule = Trong trò chơi thuần, hãy chơi như thể nước cuối thắng, cho đến khi nước đi của bạn không để lại đống vững nào. Khi đó hãy để lại tổng Nim 1 thay vì 0.
tame-firm-pile = Đống { $size } có giá trị Grundy { $value }, và là đống vững.
tame-swap-pile = Đống { $size } có giá trị Grundy { $value }, và là đống hoán đổi.
tame-some-are-firm = Có đống vững, nên tổng Nim 0 là thế thua. Ở đây tổng Nim là { $sum }.
tame-all-are-swaps = Không có đống vững nào, nên tổng Nim 1 là thế thua. Ở đây tổng Nim là { $sum }.
tame-leave-zero = Nước đi dưới đây để lại một đống vững và tổng Nim 0.
tame-leave-one = Nước đi dưới đây không để lại đống vững nào, và để lại tổng Nim 1.
quotient-theory = Khi nước cuối thua, các thế của trò chơi này chia thành { $order } lớp, tạo nên thương misère của nó. Các thế cùng lớp cho kết quả như nhau khi đặt cạnh những đống bất kỳ. Đã chứng minh rằng không có nước nào đi từ lớp thua sang lớp thua, và mọi thế khác còn nước đi đều có nước sang một lớp thua.
quotient-period = Từ kích thước { $start } trở đi, lớp của một đống lặp lại với chu kỳ { $length }. Điều này đã được chứng minh cho mọi kích thước.
quotient-up-to = Điều đó đúng với số đống bất kỳ, mỗi đống không quá { $largest }.
quotient-pile-is-like = Đống { $size } có tác dụng như đống { $small }.
quotient-pile-is-nothing = Đống { $size } có tác dụng như thể không có mặt.
quotient-like-nothing = Gộp lại, các đống có tác dụng như không có đống nào, tức là người đến lượt đã thắng.
quotient-like-a-win = Gộp lại, các đống có tác dụng như ({ $piles }), là thế thắng cho người đến lượt.
quotient-like-a-loss = Gộp lại, các đống có tác dụng như ({ $piles }), là thế thua cho người đến lượt.
quotient-move = Nước đi dưới đây để lại các đống có tác dụng như ({ $piles }), là thế thua cho đối phương.

## A different game in each pile

sum-rules = Mỗi đống có trò chơi riêng, và mỗi nước đi được thực hiện ở một đống. Các phần của một đống giữ nguyên trò chơi của đống đó.
sum-pile = Đống { $first }. { $rules }
sum-piles = Các đống từ { $first } đến { $last }. { $rules }
quotient-wins = Các đống của thế này thuộc một lớp thắng.
quotient-loses = Các đống của thế này thuộc một lớp thua.
sum-of-a-winning-class = Các đống của thế này thuộc một lớp thắng. Nước đi dưới đây dẫn sang một lớp thua.

## What one move does. Each $pile and $eaten is an object-…, and each $source a source-….

objects-numbered = các đống số { $numbers }
does-split = tách { $pile } thành { $parts }
does-eat-and-split = bỏ { $eaten } đi và tách { $pile } thành { $parts }
does-take-inside = bốc { $take } ở giữa { $source } để còn { $parts }
does-join = gộp { $piles }
does-shift = chuyển { $count } từ { $source } sang { $pile }
move-giving = { $action }, được { $position }
