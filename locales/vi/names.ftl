## Titles

title-bachet = Trò chơi Bachet
title-fort-boyard = Pháo đài Boyard
title-nim = Nim
title-kayles = Kayles
title-dawsons-chess = Cờ Dawson
title-dawsons-kayles = Kayles của Dawson
title-grundy = Trò chơi Grundy
title-lasker = Nim Lasker
title-wythoff = Trò chơi Wythoff
title-euclid = Trò chơi Euclid
title-fibonacci-nim = Nim Fibonacci
title-moore = Nim Moore
title-staircase = Nim bậc thang

## Nim, and the games that come down to it

nim-rules = Mỗi lượt bốc bao nhiêu vật tùy ý từ một đống. Ai đi nước cuối cùng thì thắng.
nim-rule = Tổng digit (tổng Nim), ký hiệu ⊕, là phép cộng nhị phân không nhớ. Mọi nước đi đều làm nó thay đổi, và khi nó khác 0 thì luôn có nước đi đưa nó về 0. Vì thế một thế là thế thua khi và chỉ khi tổng này bằng 0.
nim-rule-misere = Tổng digit (tổng Nim), ký hiệu ⊕, là phép cộng nhị phân không nhớ. Khi còn số lớn hơn 1, thế thua là thế có tổng này bằng 0. Khi không còn, hai người chỉ lần lượt bỏ đi từng đơn vị, nên thế thua là thế có tổng bằng 1.

## Octal games

octal-rows = Hãy coi mỗi đống là một hàng: bốc ở giữa thì còn lại hai hàng.
can-split-unequally = tách một đống thành hai đống không bằng nhau
can-octal-whole = bốc { $objects } nếu đó là cả hàng
can-octal-end = bốc { $objects } ở đầu một hàng dài hơn
can-octal-whole-or-end = bốc { $objects } ở đầu một hàng
can-octal-inside = bốc { $objects } ở giữa một hàng
can-octal-whole-or-inside = bốc { $objects }, là cả một hàng hoặc ở giữa hàng
can-octal-end-or-inside = bốc { $objects } ở bất kỳ đâu trong một hàng dài hơn
can-octal-anywhere = bốc { $objects } ở bất kỳ đâu trong một hàng
period-of-splits = Từ đống { $start } vật trở đi, các giá trị lặp lại với chu kỳ { $length }. Điều này đã được kiểm tra tới các đống lớn hơn hai lần điểm cuối của chu kỳ đầu tiên. Xa hơn nữa, phần lớn hơn của mọi cách tách đều nằm trong vùng lặp lại, nên các giá trị lặp lại mãi mãi (định lý Guy–Smith).

## Wythoff's game

can-wythoff = bốc tùy ý từ một trong hai đống, hoặc bốc cùng một số vật từ cả hai
wythoff-theory = Mỗi nước đi giữ nguyên một đống, hoặc giữ nguyên hiệu của hai đống. Vì thế hai thế thua không thể có chung số vật hay chung hiệu. Hãy dựng lần lượt: với mỗi hiệu d, bắt đầu từ số nhỏ nhất chưa dùng. Số đó luôn bằng d × φ làm tròn xuống, với φ = 1.618… là tỉ lệ vàng.
wythoff-misere = Theo luật misère chỉ có hai cặp nhỏ nhất là khác.
wythoff-pairs = Các cặp vàng này bắt đầu là: { $pairs }…
wythoff-is-pair = Hiệu là { $b } − { $a } = { $d }, và cặp của nó là { $pair }: đúng là hai đống này.
wythoff-no-pair = Hiệu là { $b } − { $a } = { $d }, và cặp của nó là { $pair }, không phải hai đống này.
wythoff-after = Một nước đi là tới được cặp { $pair }, có hiệu { $b } − { $a } = { $d }.

## The game of Euclid

can-euclid = bốc từ một trong hai đống một bội số dương của đống kia; khi một đống đã hết thì không còn nước đi
euclid-theory = So tỉ số giữa đống lớn b và đống nhỏ a với tỉ lệ vàng 1.618…. Nếu nhỏ hơn thì chỉ có một nước đi, và nó làm tỉ số lớn hơn. Nếu lớn hơn thì có nước đi làm nó nhỏ hơn hoặc kết thúc ván có lợi. Vì thế hai đống khác nhau là thế thua khi và chỉ khi tỉ số nhỏ hơn, tức là b × (b − a) < a × a.
euclid-misere = Theo luật misère chỉ phần cuối là khác: hai đống bằng nhau là thế thua, vì nước đi duy nhất là nước cuối.
euclid-below = Với { $a } và { $b }: { $b } × ({ $b } − { $a }) = { $left }, nhỏ hơn { $a } × { $a } = { $right }. Vậy đó là thế thua.
euclid-above = Với { $a } và { $b }: { $b } × ({ $b } − { $a }) = { $left }, lớn hơn { $a } × { $a } = { $right }. Vậy đó là thế thắng.
euclid-equal-wins = Hai đống cùng có { $a } vật là thế thắng, vì có thể bốc hết một đống.
euclid-equal-loses = Hai đống cùng có { $a } vật là thế thua, vì buộc phải bốc hết một đống.
euclid-empty = Để lại { $a } và { $b } thì ván kết thúc.

## Fibonacci Nim

can-fibonacci = bốc ít nhất một vật, và không quá giới hạn
fibonacci-limit = Trò chơi ghi nhớ giới hạn: lúc đầu là tất cả trừ một vật, sau đó là gấp đôi số vừa bốc.
fibonacci-theory = Viết số vật thành tổng các số Fibonacci (1, 2, 3, 5, 8…), mỗi lần lấy số lớn nhất có thể. Đó là tổng Zeckendorf, và mỗi số hạng lớn hơn hai lần số hạng trước. Ai bốc số hạng nhỏ nhất thì đối thủ không với tới số hạng kế tiếp; còn nếu bốc ít hơn thì số hạng nhỏ nhất mới lại nằm trong tầm. Thế thua là thế có số hạng nhỏ nhất lớn hơn giới hạn.
fibonacci-misere = Theo luật misère, hãy để riêng một vật cho đối thủ và chơi với phần còn lại.
fibonacci-in-reach = { $size } = { $sum }. Số hạng nhỏ nhất, { $least }, không quá giới hạn { $limit }.
fibonacci-out-of-reach = { $size } = { $sum }. Số hạng nhỏ nhất, { $least }, lớn hơn giới hạn { $limit }.
fibonacci-together = Bốc nó là thắng. Bốc gộp các số hạng nhỏ nhất, { $sum } = { $take }, cũng thắng, vì đối thủ vẫn không với tới số hạng nào, mà ván lại gần kết thúc hơn.
fibonacci-take = Bốc { $take }, rồi xét lại.
fibonacci-nothing = Không còn gì để tranh nữa.

## Lasker's Nim

can-take-any = bốc bao nhiêu vật tùy ý từ một đống
lasker-theory = Mỗi đống chơi giống một đống Nim, có số vật gọi là giá trị Grundy. Tách 3 thành 1 và 2 cho giá trị 1 ⊕ 2 = 3, nên đống 3 có giá trị 4, và khi đó đống 4 có giá trị 3. Điều tương tự xảy ra với 7 và 8, và trong mỗi nhóm bốn số; các đống khác có giá trị bằng số vật.
lasker-values = Các đống { $sizes } có tổng digit { $values } = { $sum }.
lasker-after = Một nước đi để lại { $sizes }, với { $values } = { $sum }.

## Staircase Nim

can-staircase = chuyển bao nhiêu vật tùy ý từ một đống sang đống liền trước; đống đầu tiên là mặt đất, vật ở đó không đi nữa
staircase-theory = Chỉ các bậc chẵn là quan trọng: đống 2, 4, 6… Đối thủ chuyển bao nhiêu vào một bậc chẵn thì bạn chuyển tiếp bấy nhiêu xuống, và không có gì thay đổi. Vật rời khỏi bậc chẵn coi như đã bị bốc. Vậy đây là Nim trên các bậc chẵn.
staircase-values = Các bậc chẵn có tổng digit { $sizes } = { $sum }.
staircase-move = Chuyển { $count } từ đống { $from } sang đống { $to }, rồi xét lại.

## Moore's Nim

can-moore = bốc tùy ý từ ít nhất một đống và nhiều nhất { $k } đống
moore-theory = Viết các đống trong hệ nhị phân và đếm số chữ số một ở mỗi cột. Ở cột cao nhất mà nó chạm tới, một nước đi bỏ đi từ 1 đến { $k } chữ số một, nên nếu mọi số đếm đang là bội của { $modulus } thì sau đó không còn như vậy. Từ mọi thế khác, có nước đi sửa được tất cả các cột, từ cột cao nhất xuống. Vậy thế thua là thế có mọi số đếm là bội của { $modulus }.
moore-misere = Luật misère chỉ khác khi không đống nào quá 1: khi đó thế thua là số đếm có số dư 1 khi chia cho { $modulus }.
moore-row = { $digits } = { $size }
moore-more-rows = …và { $count } đống nữa
moore-counts = Số chữ số một, từ cột cao nhất: { $counts }.
moore-after = Một nước đi biến chúng thành { $counts }.

## What a move of an octal game takes

octal-one = một vật
octal-neighbours = { $count } vật liền nhau
octal-no-moves = Trò chơi này không có nước đi nào.

## Stories

story-bachet = Đây là trò chơi Bachet, trong một cuốn sách đố năm 1612.
story-fort-boyard = Đây là trò bốc que trong chương trình Pháo đài Boyard.
story-nim = Đây là trò chơi Nim.
story-kayles = Đây là Kayles, một trò ném ki. Mỗi đống là một hàng ki. Mỗi lượt đánh đổ một con ki, hoặc hai con đứng cạnh nhau. Chỗ trống ở giữa chia hàng thành hai hàng.
story-dawsons-kayles = Đây là Kayles của Dawson. Mỗi đống là một hàng ki. Mỗi lượt đánh đổ hai con ki đứng cạnh nhau. Chỗ trống ở giữa chia hàng thành hai hàng.
story-dawsons-chess = Đây là cờ Dawson, lúc đầu được chơi bằng quân tốt. Mỗi đống là một hàng ô. Mỗi lượt lấy đi một ô cùng các ô kề nó. Chỗ trống ở giữa chia hàng thành hai hàng.
story-grundy = Đây là trò chơi Grundy, chơi với các đống xu.
story-lasker = Đây là Nim Lasker, do nhà vô địch cờ vua nghĩ ra.
story-wythoff = Đây là trò chơi Wythoff. Nó cũng được kể là quân hậu đi dần về góc bàn cờ.
story-euclid = Đây là trò chơi Euclid, phỏng theo các bước của thuật toán Euclid.
story-fibonacci-nim = Đây là Nim Fibonacci, trong đó mỗi lần bốc giới hạn lần bốc sau.
story-moore = Đây là Nim Moore, trong đó một nước có thể bốc từ nhiều đống.
story-staircase = Đây là Nim bậc thang: các đống là những đồng xu trên các bậc thang.

## When a start loses. Each completes formula-proved, and each $numbers is a numbers-….

numbers-piles = các đống
numbers-remainders = các số dư khi chia các đống cho { $modulus }
numbers-values = các giá trị Grundy của các đống
two-equal-piles = hai đống bằng nhau
two-equal-remainders = hai đống có cùng số dư khi chia cho { $modulus }
two-equal-values = hai đống có cùng giá trị Grundy
nim-sum-loses = tổng digit (tổng Nim) của { $numbers } bằng 0
nim-sum-loses-misere = tổng digit (tổng Nim) của { $numbers } bằng 0 và trong đó có số từ 2 trở lên, hoặc không số nào lớn hơn 1 và có một số lẻ các số 1
wythoff-loses = đống nhỏ bằng d × φ làm tròn xuống, với d là hiệu của hai đống và φ = 1.618… là tỉ lệ vàng
wythoff-loses-misere = hai đống là 0 và 1, hoặc 2 và 2, hoặc hiệu d của chúng từ 2 trở lên và đống nhỏ bằng d × φ làm tròn xuống, với φ = 1.618… là tỉ lệ vàng
euclid-loses = có một đống rỗng, hoặc hai đống khác nhau và đống lớn nhỏ hơn φ lần đống nhỏ, với φ = 1.618… là tỉ lệ vàng
euclid-loses-misere = không đống nào rỗng và đống lớn nhỏ hơn φ lần đống nhỏ, với φ = 1.618… là tỉ lệ vàng
staircase-loses = các đống ở bậc chẵn (2, 4, 6…) có tổng digit (tổng Nim) bằng 0
staircase-loses-misere = các đống ở bậc chẵn (2, 4, 6…) tạo thành một thế thua của Nim theo luật misère
moore-loses = số chữ số một ở mỗi cột nhị phân của các đống chia hết cho { $modulus }
moore-loses-misere = có đống lớn hơn 1 và số chữ số một ở mỗi cột nhị phân chia hết cho { $modulus }, hoặc không đống nào lớn hơn 1 và tổng số vật chia cho { $modulus } dư 1
