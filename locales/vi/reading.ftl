### Words that are read in typed answers; the English file says how they are written.

## Words of every part

read-filler =
    ạ, dạ, vâng, thưa, thưa cô, thưa thầy, thầy, ơi, nhé, nha, cảm ơn, cám ơn, xin, là, thì, sẽ, có, có thể, thể,
    được, đc, dc, nổi, phải, cần, chỉ, luôn, luôn luôn, cũng, đều, chắc chắn, đây, này, cho, của, các, những, nào, cả,
    đáp án, đáp số, đa, trả lời, câu trả lời, kết quả, kq, kết luận, đúng, tối ưu, tốt nhất, duy nhất, tồn tại,
    trò chơi, ván, em nghĩ, em nghĩ là, theo em, nếu chơi đúng, nếu chơi tối ưu, khi chơi đúng, ví dụ, vd, tức,
    tức là, thôi, thế nào cũng, kiểu gì cũng, dẫn đến
read-relative = mà, ai
read-me = em, e, tôi, mình, ta, chúng ta, tớ, bạn
read-opponent = đối thủ, đối phương, người kia, bạn kia, người còn lại
read-they = họ, anh ấy, bạn ấy
read-win =
    thắng, thắg, thắn, chiến thắng, thắng cuộc, dành chiến thắng, giành chiến thắng, vị trí N, trạng thái N, thế N,
    để thắng
read-loss = thua, thua cuộc, bị thua, thất bại, vị trí P, trạng thái P, thế P
read-draw = hòa
read-no = không có, ko có, k có, hông có, chẳng có, không tồn tại, ko tồn tại
read-not = không, ko, k, hk, hông, khg, kh, chẳng, không phải, đừng
read-and = và, với cả
read-or = hoặc, hay
read-if = nếu, khi
read-so = nên, cho nên, vậy, vì vậy, vì thế, do đó, suy ra, để, để cho, sao cho, khi đó, lúc đó
read-which = { "" }
read-label = đáp án:, đáp số:, đáp án là, đa:, trả lời:, kết luận:
read-because = vì, bởi, bởi vì, tại vì, do, giải thích, lý do, lí do
read-then = rồi, sau đó, tiếp theo
read-whatever = dù, cho dù, bất kể
read-but = nhưng, tuy nhiên
read-except = trừ khi, ngoại trừ
read-correction = nhầm, à không, à quên, đùa
read-doubt =
    chắc, chắc là, có lẽ, hình như, gì đó, khoảng, tầm, không biết, ko biết, k biết, không chắc, ko chắc, chưa chắc,
    tùy, sai, vài, một vài, ít nhất là, lần, nửa, trăm, nghìn, ngàn
read-numbers =
    số không = 0, bằng không = 0, một = 1, hai = 2, ba = 3, bốn = 4, năm = 5, lăm = 5, sáu = 6, bảy = 7, tám = 8,
    chín = 9, mười = 10, mười một = 11, mười hai = 12, mười ba = 13, mười bốn = 14, mười lăm = 15, mười sáu = 16,
    mười bảy = 17, mười tám = 18, mười chín = 19, hai mươi = 20, ba mươi = 30, bốn mươi = 40, năm mươi = 50,
    sáu mươi = 60, bảy mươi = 70, tám mươi = 80, chín mươi = 90
read-endings = { "" }

## Clauses beside an answer

read-fact-filler = số, số lượng, cả, hai đống, với, ra
read-position = vị trí, trạng thái, thế
read-quantity = tổng nim, tổng digit, grundy, giá trị grundy
read-strategy = đối xứng, bắt chước, làm theo, bù

## Who wins

read-first-player =
    đi trước, đi trc, đi đầu, đi đầu tiên, người trước, chơi trước, bốc trước, người đi trước, người chơi trước,
    người thứ nhất, người chơi thứ nhất, người đầu tiên, người chơi đầu tiên, người chơi 1, người 1, người thứ 1,
    Petya, người chơi I, người I
read-second-player =
    đi sau, người sau, chơi sau, bốc sau, người đi sau, người chơi sau, người thứ hai, người chơi thứ hai,
    người chơi 2, người 2, người thứ 2, người chơi thứ 2, Vanya, người chơi II, người II
read-first-mover = thứ nhất, đầu tiên
read-second-mover = thứ hai
read-win-initial = N
read-loss-initial = P
read-chance = cơ hội
read-status-filler =
    thế, trạng thái, vị trí, người, ng, người chơi, chiến thuật, chiến lược, cách, ở, bên, phần, thuộc về, bị, ngay,
    nước thứ hai, nước thứ 2, lượt thứ hai, lượt thứ 2, đối xứng
read-status-reason = nếu bốc, nếu lấy, bằng cách, khi bốc, khi lấy, nhờ, theo đối xứng, bằng chiến thuật

## Moves

read-move = nước, nước đi, lượt, cách, cách đi, cách bốc, chiến thuật
read-move-filler =
    thứ, số, đi, ra, đúng, trước, lượt đầu, lượt đầu tiên, người, ng, vị trí, trạng thái, thế, chọn, làm tròn xuống,
    làm tròn lên, liền nhau, cạnh nhau, làm cho hai đống bằng nhau, với
read-take = bốc, lấy, bớt, bỏ, rút, giảm, lấy bớt, bốc bớt, đánh đổ, hạ, gạch
read-add = thêm, cộng, tăng, cộng thêm, tăng thêm, tăng lên
read-scale = nhân đôi = 2, gấp đôi = 2, tăng gấp đôi = 2, gấp ba = 3, gấp bốn = 4, nhân ba = 3
read-halve = đôi, làm đôi, một nửa
read-divide = chia, tách, chia cho
read-divide-sign = { "" }
read-factor = { "" }
read-fold = lần
read-edge = ngoài cùng, mép, rìa, đầu hàng, cuối hàng, một đầu
read-objects = vật, viên, sỏi, que, diêm, cái, chiếc, quả, hòn, hạt, đá, bi, kẹo, cây, quân, đồng xu, ki, con, chai
read-classifier = viên, que, cái, chiếc, quả, hòn, hạt, cây, quân, con
read-everything = hết, tất cả, toàn bộ, mọi, nốt
read-from = từ, ở, trong, tại, khỏi, vào
read-with = có, gồm, chứa
read-pile = đống, một đống, hàng, nhóm, cọc
read-pile-after-size = { "" }
read-ordinals = thứ nhất = 1, đầu tiên = 1, đầu = 1, thứ hai = 2, thứ nhì = 2, thứ ba = 3, thứ tư = 4, thứ năm = 5
read-ordinal-ending = { "" }
read-last = cuối, cuối cùng
read-middle = giữa, ở giữa, chính giữa
read-biggest = lớn, lớn nhất, lớn hơn, to nhất, to hơn, nhiều nhất, nhiều hơn
read-smallest = nhỏ, nhỏ nhất, nhỏ hơn, bé, bé nhất, bé hơn, ít nhất, ít hơn
read-any = bất kì, bất kỳ, bất cứ, nào cũng được, tùy ý
read-each = mỗi, từng, cả hai
read-leave = còn, còn lại, để lại, chừa, chừa lại, đưa về, thành, trở thành, xuống còn, được thế
read-to = về, xuống, sang, đến
read-times = nhân, gấp, nhân với, tăng gấp, nhân lên
read-minus = trừ

## Digit sums

read-sum-filler = tổng, nim, digit, giá trị, số, ra, hệ, trong, ở, dạng
read-equals = bằng
read-plus = cộng
read-xor = xor
read-binary = nhị phân, cơ số 2, ₂, _2, (2)
read-decimal = thập phân, cơ số 10, ₁₀, _10

## Grundy values

read-values-filler = g, grundy, giá trị, hàm, dãy, lần lượt, theo thứ tự, cứ, thế
read-repeating = lặp, lặp lại, lặp đi lặp lại, tuần hoàn

## Rules and sets of sizes

read-rule-filler =
    số, giá trị, gồm, khi, ở, tại, với, dạng, có dạng, nhân, tập, theo, khi và chỉ khi, nếu và chỉ nếu, chỉ khi,
    số lượng, ban đầu, trong, trong đó, thuộc, dãy, dãy số, người, ng, người chơi, công thức, quy luật, điều kiện,
    trường hợp, số nguyên, nguyên, tự nhiên, không âm, chiến thuật, phép
read-rule-leave = để lại, chừa
read-that-is = tức, tức là, ví dụ, vd
read-also = cũng, đồng thời
read-union = { "" }
read-without = trừ, trừ ra, ngoài
read-always = luôn, luôn luôn, lúc nào cũng, mọi trường hợp
read-never = không bao giờ, ko bao giờ
read-otherwise = ngược lại, còn lại, nếu không thì
read-multiple = bội, bội số, chia hết
read-not-of = không cho
read-divides = là ước của
read-times-table = bảng nhân, bảng cửu chương
read-every = cứ, cách nhau, cách đều
read-more-than = lớn hơn, hơn
read-less-than = nhỏ hơn, bé hơn, kém
read-at-least = ít nhất, ít nhất là
read-between = { "" }
read-and-above = trở lên
read-positive = dương
read-remainder = dư, số dư
read-divided-by = chia, môđun, modun, theo môđun, theo modulo
read-last-digit = tận cùng, chữ số tận cùng
read-variable = n, k, x
read-pile-letter = a, b, c
read-even = chẵn
read-odd = lẻ
read-starting-from = từ, bắt đầu từ
read-up-to = đến, tới, cho đến, không quá
read-and-so-on = v.v, v.v., vân vân, vv

## A rule for several piles

read-parity = tính chẵn lẻ, chẵn lẻ
read-total = tổng
read-difference = hiệu, chênh lệch
read-digit-sum = tổng digit, tổng nim, tổng xor
read-power = lũy thừa, luỹ thừa
read-fibonacci = Fibonacci
read-prime = nguyên tố
read-square = chính phương
read-piles = các đống
read-each-pile = cả, đều, mọi, mỗi, tất cả, với mọi
read-both = cả hai
read-some-pile = nào đó
read-any-pile = bất kỳ, bất kì
read-neither = không đống nào, không có đống nào
read-exactly = đúng
read-other-pile = kia
read-largest-pile = lớn nhất, đống lớn
read-smallest-pile = nhỏ nhất, đống nhỏ
read-same = bằng nhau, như nhau, cùng, bằng, giống nhau, đồng dư
read-different = khác, khác nhau

## The first cell of a sheet's row of totals

read-summary = tổng, tổng cộng, tổng số, trung bình, tb
read-summary-filler = chung, điểm, cả, lớp, nhóm, toàn

## The header of a sheet's column of names

read-name = họ và tên, họ tên, tên học sinh, học sinh, sinh viên
read-given-name = tên
read-family-name = họ, họ đệm, họ và tên đệm, họ lót
read-name-filler = của bạn, của em, nhập
read-pupil-id = mã học sinh, mã sinh viên, mã số, mã số sinh viên, mssv, số id, mã hs
read-email = thư điện tử, địa chỉ email, địa chỉ thư điện tử
read-right-answer = đáp án, đáp án đúng, câu trả lời đúng
