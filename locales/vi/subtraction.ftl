## Rules

takes-any = bao nhiêu vật tùy ý
takes-at-least = ít nhất { $min } vật
takes-exactly = đúng { $take } vật
takes-range = từ { $min } đến { $max } vật
takes-per-pile = từ { $min } đến m vật (m của các đống lần lượt là { $limits })
takes-set = một số vật thuộc danh sách ({ $takes })
takes-squares = một số vật là số chính phương (1, 4, 9, 16…)
takes-primes = một số vật là số nguyên tố (2, 3, 5, 7…)
takes-powers-of-two = một số vật là lũy thừa của hai (1, 2, 4, 8…)
takes-fibonacci = một số vật là số Fibonacci (1, 2, 3, 5, 8…)
last-move-wins = Ai đi nước cuối cùng thì thắng.
last-move-loses = Ai đi nước cuối cùng thì thua.
rules-one-pile = Mỗi lượt bốc { $takes }. { $ending }
rules-many-piles = Mỗi lượt chọn một đống và bốc { $takes }. { $ending }
take = bốc { $take }
take-from = bốc { $take } từ đống { $pile }
take-leaving = { $action }, còn lại { $leaves }

## Exercises

question-one-pile = Một đống có { $size } vật. { $rules } Bạn đi trước. Đây là thế thắng hay thế thua đối với bạn? Nếu là thế thắng, hãy nêu một nước đi thắng.
question-many-piles = Số vật trong các đống là: { $sizes }. { $rules } Bạn đi trước. Đây là thế thắng hay thế thua đối với bạn? Nếu là thế thắng, hãy nêu một nước đi thắng: bốc bao nhiêu và từ đống nào.

## The verdict

summary-win = Đây là thế thắng cho người đến lượt: { $action }.
summary-loss = Đây là thế thua cho người đến lượt: đi nước nào thì đối thủ cũng có thể thắng.
summary-over-win = Ván chơi đã kết thúc, và người đến lượt đã thắng.
summary-over-loss = Ván chơi đã kết thúc, và người đến lượt đã thua.
no-move = Phải bốc ít nhất { $min }, mà không đống nào có đủ. Vậy nước cuối cùng đã được đi.

## Theory

theory-nim = Trong Nim, giá trị của một đống chính là số vật của nó.
theory-remainders = Ở đây giá trị của một đống là số dư khi chia cho { $modulus }. Mỗi nước bốc ít hơn { $modulus } nên số dư thay đổi; còn bốc một phần hay toàn bộ phần dư thì làm nó giảm.
theory-remainders-per-pile = Ở đây giá trị của một đống là số dư khi chia cho m + 1 của đống đó. Mỗi nước bốc ít hơn thế nên số dư thay đổi; còn bốc một phần hay toàn bộ phần dư thì làm nó giảm.
theory-runs = Nước bốc nào cũng có nước đáp để hai nước cộng lại thành { $min } + { $max } = { $modulus }. Vậy hãy chia đống cho { $modulus }. Giá trị của nó là số lần { $min } nằm trong số dư: hai đống cùng giá trị thì hoặc quá gần, hoặc quá xa nhau đối với một nước đi.
theory-runs-per-pile = Nước bốc nào cũng có nước đáp để hai nước cộng lại thành { $min } + m của đống đó. Vậy hãy chia đống cho tổng ấy. Giá trị của nó là số lần { $min } nằm trong số dư: hai đống cùng giá trị thì hoặc quá gần, hoặc quá xa nhau đối với một nước đi.
theory-runs-unlimited = Ở đây giá trị của một đống là số lần { $min } nằm trong nó. Mỗi nước bốc ít nhất { $min } nên làm giá trị giảm, và giảm bao nhiêu cũng được.
theory-powers-of-two = Ở đây giá trị của một đống là số dư khi chia cho 3. Không lũy thừa nào của hai chia hết cho 3, nên nước đi nào cũng làm đổi số dư; còn bốc 1 hoặc 2 thì tới được mọi số dư nhỏ hơn.
theory-graph = Để tìm các giá trị, hãy vẽ một đồ thị: mỗi cỡ đống là một điểm, mỗi nước đi là một mũi tên. Đi từ 0 trở lên, gán cho mỗi đống mex của các giá trị mà các mũi tên của nó dẫn tới: số nhỏ nhất, kể từ 0, không có trong số đó.

## Values

values-classic-win = Chia: { $division }. Ta viết { $congruence }. Số dư khác { $losing }, nên đây là thế thắng.
values-classic-loss = Chia: { $division }. Ta viết { $congruence }. Số dư bằng { $losing }, nên đây là thế thua.
values-rules-of = Xét luật của đống { $pile }; các đống khác được gán nhãn theo cùng cách.
values-labels = Các đống có từ 0 đến { $last } vật nhận giá trị { $labels }.
values-kernel = Các đống có giá trị 0 gọi là nhân của đồ thị. Nhân bắt đầu bằng: { $sizes }
values-pile = Đống { $pile }: { $working }
values-other-piles = Còn { $count } đống nữa được tính theo cùng cách.
values-not-zero = Giá trị khác 0, nên đây là thế thắng.
values-zero = Giá trị bằng 0, nên đây là thế thua.
working-size = Đống có { $size } vật mang giá trị { $value }.
working-division = { $division }, nên giá trị là { $value }.
working-two-divisions = { $first }, tức là { $congruence }; và { $second }, nên giá trị là { $value }.
working-period = { $size } = { $periods } × { $length } + { $same }, nên giá trị giống như ở đống có { $same } vật, tức là { $value }.
period = Mỗi nước bốc nhiều nhất { $longest }, nên mỗi giá trị được xác định bởi chừng ấy giá trị đứng trước nó. Đoạn dài chừng ấy bắt đầu từ đống { $start } lặp lại từ đống { $again }, và mọi thứ sau nó cũng phải lặp lại. Vậy từ đống { $start } trở đi, các giá trị tuần hoàn với chu kì { $length }.

## The digit sum

digit-sum-how = Viết các giá trị trong hệ nhị phân. Dưới mỗi cột ghi 1 nếu cột có một số lẻ chữ số một, và ghi 0 nếu không. Kết quả gọi là tổng digit, và phép cộng này kí hiệu là ⊕.
row-pile = đống { $pile }
row-other-piles = tổng digit của { $count } đống còn lại
row-sum = tổng digit
digit-sum-win = Tổng digit bằng { $sum }, khác 0, nên đây là thế thắng.
digit-sum-loss = Tổng digit bằng { $sum }, nên đây là thế thua.

## The move, and play after it

move-classic = Vậy hãy { $action }, còn lại { $division }.
move-one-pile = Vậy hãy { $action }, còn lại { $leaves }, là một thế thua.
move-resist = Không có nước đi thắng. Để cầm cự lâu nhất, hãy { $action }, còn lại { $leaves }: khi đó ván chơi kéo dài { $length } nước đi, kể cả nước này.
move-any = Không có nước đi thắng. Một nước đi hợp lệ là { $action }, còn lại { $leaves }.
strategy-classic-win = Từ đó trở đi, khi đối thủ bốc t thì bạn bốc { $modulus } − t. Hai nước cộng lại bằng { $modulus }, nên bạn lại để lại một thế thua.
strategy-classic-loss = Khi bạn bốc t, đối thủ có thể bốc { $modulus } − t. Hai nước cộng lại bằng { $modulus }, nên bạn lại gặp một thế thua.
goal-one-pile = một thế thua
goal-normal = tổng digit 0
goal-misere = tổng digit 0 khi còn giá trị từ 2 trở lên, và 1 khi không còn
strategy-win = Từ đó trở đi, mỗi nước của bạn hãy để lại { $goal }.
strategy-loss = Đối thủ thắng bằng cách luôn để lại cho bạn { $goal }.
strategy-pairing = Nếu việc bốc t làm tăng số dư của một đống, thì bốc { $modulus } − t từ chính đống đó sẽ đưa số dư về như cũ.
strategy-pairing-per-pile = Nếu việc bốc t làm tăng số dư của một đống, thì bốc m + 1 − t từ chính đống đó sẽ đưa số dư về như cũ.

## The ideas, for someone who has not met them

idea-value = Ta gán cho mỗi đống một số, gọi là giá trị Grundy. Nước đi nào cũng phải làm đổi giá trị, và phải có nước đi hạ nó xuống bất kì giá trị nhỏ hơn nào.
idea-congruence = Kí hiệu n ≡ r (mod d), đọc là “n đồng dư với r theo môđun d”, nghĩa là n và r có cùng số dư khi chia cho d.
idea-digit-sum = Vì sao cách này đúng khi người đi nước cuối thắng: mỗi nước chỉ đổi một giá trị, nên làm đổi một cột nào đó. Vì thế không nước nào giữ được tổng digit 0. Nếu tổng khác 0, hãy chọn giá trị có chữ số 1 ở cột của chữ số 1 bên trái nhất trong tổng, rồi cộng ⊕ tổng vào nó. Giá trị ấy nhỏ đi nên có nước đi làm được, và mọi cột đều thành chẵn.
digit-sum-written = Vậy { $equation }, viết từ hàng thấp nhất là ({ $digits }).
by-hand-no-move = Đống nhỏ hơn { $min } không có nước đi, nên có giá trị 0.
by-hand = Từ đống { $size } có thể để lại { $sizes }, có các giá trị { $values }, nên mex bằng { $value }.
by-hand-one-move = Từ đống { $size } chỉ có thể để lại { $sizes }, có giá trị { $values }, nên mex bằng { $value }.
by-hand-empty = Đống rỗng không có nước đi, nên có giá trị 0.
working-remainder = { $division }, tức là { $congruence }, nên giá trị là { $value }.

## When the last move loses

misere-many-piles = Ở đây ai đi nước cuối thì thua, gọi là luật misère. Nó chỉ khác luật thường ở cuối ván. Khi còn giá trị từ 2 trở lên, các thế thua vẫn là những thế có tổng digit 0. Khi mọi giá trị đều là 0 hoặc 1, đó là những thế có tổng digit 1, vì nước cuối sẽ rơi vào người gặp thế ấy.
misere-all-small = Ở đây mọi giá trị đều là 0 hoặc 1.
misere-some-large = Ở đây có giá trị từ 2 trở lên.
misere-sum-win = Tổng digit bằng { $sum }, nên đây là thế thắng.

## Finding the move among several piles

move-by-digit-sum = Đống { $pile } có giá trị { $old }, và { $old } ⊕ { $sum } = { $value }. Vậy hãy { $action }, còn lại { $leaves }, là đống có giá trị { $value }. Tổng digit trở thành 0.
move-to-small-values = Ngoài đống { $pile }, mọi giá trị đều là 0 hoặc 1, và tổng digit của chúng là { $others }. Cần tổng digit 1, mà { $others } ⊕ { $value } = 1. Vậy hãy { $action }, còn lại { $leaves }, là đống có giá trị { $value }.
move-ends-the-game = Sau đó không còn nước đi nào, nên bạn đã thắng.
move-leaves-the-last = Sau đó đối thủ buộc phải đi nước cuối cùng.
strategy-copy-win = Bây giờ các đống còn nước đi chia thành từng cặp bằng nhau. Vậy chỉ cần bắt chước: đối thủ bốc bao nhiêu ở một đống thì bạn bốc bấy nhiêu ở đống cùng cặp. Bạn luôn có nước đáp, nên nước cuối là của bạn.
strategy-copy-loss = Các đống còn nước đi chia thành từng cặp bằng nhau. Đối thủ chỉ cần bắt chước: bạn bốc bao nhiêu ở một đống thì họ bốc bấy nhiêu ở đống cùng cặp, và họ sẽ đi nước cuối.

## A list of takes for each pile

takes-lists = một số vật thuộc danh sách của đống đó (lần lượt là { $lists })
no-move-per-pile = Đống nào cũng có ít hơn số vật ít nhất được bốc từ nó. Vậy nước cuối cùng đã được đi.
theory-runs-of-lists = Nước bốc nào cũng có nước đáp để hai nước cộng lại bằng nước nhỏ nhất cộng nước lớn nhất của đống đó. Vậy hãy chia đống cho tổng ấy. Giá trị của nó là số lần nước nhỏ nhất nằm trong số dư: hai đống cùng giá trị thì hoặc quá gần, hoặc quá xa nhau đối với một nước đi.
