## Mistakes in a description

mistake-at = Phần mô tả có lỗi ở cột { $column }.
mistake-too-long = Phần mô tả chỉ được dài tối đa { $most } ký tự.
mistake-too-deep = Dấu ngoặc và phép toán chỉ được lồng nhau tối đa { $most } tầng.
mistake-too-large = Số này vượt quá 2^63 − 1.
mistake-likely = Có phải bạn muốn viết “{ $word }” không?
mistake-unknown-word = Từ “{ $word }” không dùng được ở đây.
mistake-known-words = Các từ dùng được là: { $words }.
mistake-role-colon = Hãy đặt dấu hai chấm sau “{ $word }”, ví dụ first: -1.
mistake-lost-plus = Một luật phải bắt đầu bằng phép toán hoặc có chứa n. Trong URL dấu cộng bị đổi thành dấu cách, nên hãy viết nó là %2B.
mistake-no-operator = Nếu muốn đống trở thành đúng số đó, hãy viết theo dạng n -> 1.
mistake-no-brackets = Sau “{ $word }” cần có đối số trong dấu ngoặc.
mistake-only-in-for = “{ $word }” cho nhiều giá trị, nên chỉ có thể đứng sau “for k in”.
mistake-argument-count = Số đối số của “{ $word }” là { $count }.
mistake-result-count = Mỗi đống cần một kết quả: tất cả là { $count }.
mistake-not-declared = Chỉ có thể gán “{ $word }” sau khi khai báo bằng “let”.
mistake-twice = Tên “{ $word }” xuất hiện hai lần.
mistake-no-rule = Chưa có luật đi nào, chẳng hạn “-1, -2”.
mistake-plain-words = Mô tả được viết bằng ký hiệu, không phải bằng lời. Ví dụ “+1, *2; win if total >= 77” nghĩa là: thêm 1 hoặc gấp đôi, ai đạt 77 thì thắng.
mistake-empty-pass = Nước bỏ lượt này không thay đổi gì. Hãy thêm “set”, hoặc phân vai cho hai người, như “first: pass”.
mistake-choose-sets = Luật có “choose” không được có “set”.
mistake-needs-loop = “{ $word }” cần một vòng lặp trong ngoặc, như sum(x for x in piles) hoặc any(x > 3 for x in piles).
mistake-loop-here = Vòng lặp trong ngoặc chỉ được đứng sau sum, min, max, xor, any hoặc all, hoặc là toàn bộ kết quả sau “n ->”.
habit-instead = Hãy viết là “{ $written }”.
habit-else = Hãy viết hai luật, mỗi luật một điều kiện, như “/2 if n % 2 == 0; -1 if n % 2 == 1”.
habit-step = Khoảng giá trị không có bước nhảy. Hãy nhân biến lên, như “-2*k for k in 1..n”, hoặc thêm điều kiện.
habit-power = Lũy thừa được viết bằng ^, như 2^k.
habit-division = Chỉ cần một dấu /: nó làm tròn xuống.
habit-capitals = Chữ hoa và chữ thường được coi là một, nên hãy chọn tên khác.
expected-clause-end = Ở đây cần một phép toán, hoặc kết thúc mệnh đề.
expected-sign = Ở đây cần “{ $sign }”.
expected-name = Ở đây cần một tên, chẳng hạn k.
expected-values = Ở đây cần các giá trị, chẳng hạn 1..3, (1, 3, 4) hoặc divisors(n).
expected-value = Ở đây cần một số, một tên hoặc dấu ngoặc.
expected-number = Ở đây cần một số, mà đây lại là một điều kiện.
expected-condition = Ở đây cần một điều kiện, chẳng hạn n > 0, mà đây lại là một số.
found-end = Nhưng mệnh đề đã kết thúc.
found-text = Nhưng lại gặp “{ $text }”.

## Mistakes in a name or a code

mistake-unknown-game = Không có trò chơi nào tên là “{ $word }”.
mistake-needs-number = Trò chơi này cần một số nguyên từ 1 trở lên, chẳng hạn { $word }(2).
mistake-octal = Mã bát phân bắt đầu bằng 0 hoặc 4, và sau dấu chấm là các chữ số từ 0 đến 7.
mistake-long-code = Mã bát phân có tối đa { $most } chữ số.
