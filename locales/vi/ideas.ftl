## Taking from piles

lead-classic = Ý tưởng là để lại { $losing }…: đối thủ bốc bao nhiêu thì ta bốc sao cho hai nước cộng lại bằng { $modulus }.
why-classic = Vì sao đúng: đó là các bội của { $modulus }. Mỗi nước bốc ít hơn { $modulus }, nên không thể đi từ số này tới số khác trong dãy. Từ mọi số khác, bốc đúng phần dư là tới được. Số cuối cùng là 0, khi đó đối thủ hết nước đi.
why-classic-misere = Vì sao đúng: các số đó chia cho { $modulus } dư 1. Mỗi nước bốc ít hơn { $modulus }, nên không thể đi từ số này tới số khác trong dãy. Từ mọi số khác, số gần nhất phía dưới chỉ cách một nước. Số cuối cùng là 1, và đối thủ phải bốc vật đó.
lead-remainders = Ý tưởng là để lại một đống chia cho { $modulus } dư { $remainders }. Đó chính là các thế thua, dù đống lớn đến đâu.
lead-sizes = Ý tưởng là để lại một thế thua. Theo thứ tự, đó là: { $sizes }
lead-nim = Ý tưởng là viết các đống trong hệ nhị phân, và để lại một số chẵn chữ số một ở mỗi cột. Khi đó tổng digit (tổng Nim) của chúng bằng 0.
lead-values = Ý tưởng là gán cho mỗi đống một giá trị rồi viết các giá trị trong hệ nhị phân. Hãy để lại một số chẵn chữ số một ở mỗi cột. Khi đó tổng digit (tổng Nim) của chúng bằng 0. Theo định lý Sprague–Grundy, mỗi đống tương đương một đống Nim có số vật bằng giá trị của nó.
lead-until-the-end = Vì ai đi nước cuối thì thua, mục tiêu sẽ đổi ở gần cuối ván.
names-congruence = Các thế thua tạo thành nhân của đồ thị trò chơi, và cách tìm chúng bằng số dư gọi là phương pháp đồng dư.
names-positions = Theo ngôn ngữ lý thuyết, thế thắng gọi là vị trí N (người sắp đi thắng), còn thế thua gọi là vị trí P (người vừa đi thắng).
names-kernel = Các thế thua tạo thành nhân của đồ thị trò chơi.
names-graph = Các thế thua tạo thành nhân của đồ thị trò chơi, và cách tìm chúng từ cuối ván gọi là phương pháp đồ thị.

## The two facts that prove a rule

fact-breaks = Mọi nước đi từ một thế thua đều phá quy luật này.
fact-breaks-here = Từ { $position } có thể đi tới { $after }. Không thế nào trong đó thỏa mãn quy luật.
fact-restores = Từ mọi thế khác đều có nước đi tới một thế thua.
fact-restores-here = Nước đi từ { $position } tới { $after } khôi phục quy luật.

## Games of a fixed length

fixed-length = Chơi giỏi hay dở cũng vậy: mọi ván từ đây đều kéo dài { $moves } nước.
fixed-piles-grow = Mỗi nước làm số đống tăng thêm { $by }. Bây giờ là { $now }, cuối ván là { $end }, và { $difference }.
fixed-piles-fall = Mỗi nước làm số đống giảm đi { $by }. Bây giờ là { $now }, cuối ván là { $end }, và { $difference }.
fixed-total-grow = Mỗi nước làm tổng số vật tăng thêm { $by }. Bây giờ là { $now }, cuối ván là { $end }, và { $difference }.
fixed-total-fall = Mỗi nước làm tổng số vật giảm đi { $by }. Bây giờ là { $now }, cuối ván là { $end }, và { $difference }.
fixed-odd = Vì { $moves } là số lẻ, nước cuối thuộc về người đang đến lượt.
fixed-even = Vì { $moves } là số chẵn, nước cuối thuộc về đối thủ.
fixed-last-wins = Nước đó thắng.
fixed-last-loses = Nước đó thua.
fixed-win = Vậy { $position } là thế thắng. Nước nào cũng được, chẳng hạn { $action }.
fixed-loss = Vậy { $position } là thế thua. Các nước đều như nhau, chẳng hạn { $action }.

## Answering so that two moves make the same sum

pairing-win-adding = Hãy đi tới { $sizes }: đối thủ thêm bao nhiêu thì ta thêm sao cho hai nước cộng lại bằng { $sum }.
pairing-win-taking = Hãy đi tới { $sizes }: đối thủ bốc bao nhiêu thì ta bốc sao cho hai nước cộng lại bằng { $sum }.
pairing-loss-adding = Đối thủ luôn để lại cho bạn { $sizes }: bạn thêm bao nhiêu thì họ thêm sao cho hai nước cộng lại bằng { $sum }.
pairing-loss-taking = Đối thủ luôn để lại cho bạn { $sizes }: bạn bốc bao nhiêu thì họ bốc sao cho hai nước cộng lại bằng { $sum }.
pairing-reaches = Từ { $last } không nước nào thắng ngay, còn nước đáp lại sẽ tới { $goal } và thắng.
pairing-traps = Từ { $last }, nước nào cũng thua ngay.

## A short rule for the losing positions

rule-to-keep = Quy luật là để lại một thế mà { $condition }. Khi ván chưa kết thúc, đó chính là các thế thua. Điều này đã được chứng minh cho mọi kích thước.
rule-of-starts = Người đi trước thua khi và chỉ khi { $condition }. Điều này đã được chứng minh cho mọi kích thước.
rule-proved-never = Với số đống này, người đi trước thắng, trừ khi ván đã kết thúc. Điều này đã được chứng minh cho mọi kích thước.
rule-proved-always = Với số đống này, người đi trước thua, trừ khi ván đã kết thúc. Điều này đã được chứng minh cho mọi kích thước.
rule-seen-never = Với các đống đến { $largest }, người đi trước không bao giờ thua. Đây chỉ là quy luật quan sát được, chưa được chứng minh.
rule-seen-always = Với các đống đến { $largest }, người đi trước luôn thua. Đây chỉ là quy luật quan sát được, chưa được chứng minh.
rule-no-empty-pile = Ta không xét các thế có đống rỗng.

## Where there is no rule

losses-whole = Theo thứ tự, các thế thua có thể đạt tới từ đây là: { $positions }
losses-examples = Trong một ván chơi tối ưu, người thua gặp các thế sau: { $positions }
losses-smallest = Theo thứ tự, các thế thua nhỏ nhất là: { $positions }
losses-none = Có quá nhiều thế để liệt kê.
level-must-lose = Nước nào cũng thua ngay: { $positions }
level-loss-at-once = Đi nước nào thì đối thủ cũng thắng ngay: { $positions }

## A proof by remainders. Each $case and $after is made of the case-… below it.

cases-of-parity = Vì sao đúng: hãy xét số vật là chẵn hay lẻ.
cases-of-remainders = Vì sao đúng: hãy xét số dư khi chia số vật cho { $modulus }.
cases-of-parities = Vì sao đúng: gọi các đống là { $letters }, và xét tính chẵn lẻ của chúng.
cases-of-several-remainders = Vì sao đúng: gọi các đống là { $letters }, và viết ra số dư của chúng khi chia cho { $modulus }.
cases-in-any-order = Thứ tự các đống không quan trọng.
cases-odd-takes = Nước nào cũng bốc một số lẻ, nên mỗi nước biến đống chẵn thành đống lẻ, hoặc đống lẻ thành đống chẵn.
cases-odd-parts = Hai phần lẻ gộp thành một đống chẵn, nên đống lẻ luôn tách thành một phần lẻ và một phần chẵn.
cases-conclusion = Vậy ai đã để lại một thế thua thì sau mọi nước đáp vẫn để lại được một thế thua, cho đến khi thắng.
case-loses = Gặp { $case } thì bạn thua: nước nào cũng để lại { $after }.
case-loses-at-once = Gặp { $case } thì nước nào của bạn cũng thua ngay.
case-wins = Gặp { $case } thì bạn thắng: hãy { $action }, để lại { $after }.
case-wins-at-once = Gặp { $case } thì bạn thắng ngay: hãy { $action }.
case-remainder = số dư { $remainders }
case-empty-pile = đống rỗng
case-even-size = đống chẵn
case-odd-size = đống lẻ
case-empty = rỗng
case-even = chẵn
case-odd = lẻ

## One pile, by its losing sizes

lead-even = Ý tưởng là để lại một đống chẵn. Các đống chẵn là thế thua, dù lớn đến đâu.
lead-odd = Ý tưởng là để lại một đống lẻ. Các đống lẻ là thế thua, dù lớn đến đâu.
losses-by-hand = Để tìm chúng, hãy đi từ 0 trở lên. Một đống là thế thua nếu không nước đi nào dẫn từ nó tới thế thua, nên đống không có nước đi là thế thua.
losses-by-hand-misere = Để tìm chúng, hãy đi từ 0 trở lên. Đống không có nước đi là thế thắng, vì đối thủ đã đi nước cuối. Mọi đống khác là thế thua nếu không nước đi nào dẫn từ nó tới thế thua.
losses-found = Ta được { $sizes }
why-runs = Vì sao đúng: hai thế thua chênh nhau ít hơn { $min } hoặc nhiều hơn { $max }, nên không nước đi nào dẫn từ thế này tới thế kia. Từ mọi đống khác còn nước đi, luôn tới được một thế thua.
why-runs-unlimited = Vì sao đúng: hai thế thua chênh nhau ít hơn { $min }, nên không nước đi nào dẫn từ thế này tới thế kia. Từ mọi đống khác còn nước đi, luôn tới được một thế thua.
period-of-losses = Mỗi nước bốc nhiều nhất { $longest }, nên thắng thua của một đống được xác định bởi chừng ấy đống đứng trước nó. Đoạn thắng thua dài chừng ấy bắt đầu từ đống { $start } lặp lại từ đống { $again }, và mọi thứ sau nó cũng phải lặp lại. Vậy từ đống { $start } trở đi, các thế thua tuần hoàn với chu kì { $length }.
working-same-size = { $division }, nên đống này giống như đống có { $same } vật.
working-losing = Đống { $size } nằm trong số đó, nên đây là thế thua.
working-not-losing = Đống { $size } không nằm trong số đó, nên đây là thế thắng.

## How the lists are written

levels-in-any-order = Thứ tự các đống không quan trọng, nên mỗi thế được viết từ đống nhỏ đến đống lớn.
levels-without-idle-piles = Mỗi thế được viết từ đống nhỏ đến đống lớn, bỏ qua các đống không có nước đi.
losses-up-to = Các đống thua không quá { $size } vật là: { $sizes }
