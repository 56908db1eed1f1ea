## Taking from piles

lead-classic = Ý tưởng là để lại { $losing }…: đối thủ bốc bao nhiêu thì ta bốc sao cho hai nước cộng lại bằng { $modulus }.
why-classic = Vì sao đúng: đó là các bội của { $modulus }. Mỗi nước bốc ít hơn { $modulus }, nên không thể đi từ số này tới số khác trong dãy. Từ mọi số khác, bốc đúng phần dư là tới được. Số cuối cùng là 0, khi đó đối thủ hết nước đi.
why-classic-misere = Vì sao đúng: các số đó chia cho { $modulus } dư 1. Mỗi nước bốc ít hơn { $modulus }, nên không thể đi từ số này tới số khác trong dãy. Từ mọi số khác, số gần nhất phía dưới chỉ cách một nước. Số cuối cùng là 1, và đối thủ phải bốc vật đó.
lead-remainders = Ý tưởng là để lại một đống chia cho { $modulus } dư { $remainders }. Đó chính là các thế thua, dù đống lớn đến đâu.
lead-sizes = Ý tưởng là để lại một thế thua. Theo thứ tự, đó là: { $sizes }
lead-nim = Ý tưởng là viết các đống trong hệ nhị phân, và để lại một số chẵn chữ số một ở mỗi cột. Khi đó tổng digit (tổng Nim) của chúng bằng 0.
lead-values = Ý tưởng là gán cho mỗi đống một giá trị rồi viết các giá trị trong hệ nhị phân. Hãy để lại một số chẵn chữ số một ở mỗi cột. Khi đó tổng digit (tổng Nim) của chúng bằng 0.
lead-until-the-end = Vì ai đi nước cuối thì thua, mục tiêu sẽ đổi ở gần cuối ván.
idea-one-pile = Các thế thua là những đống có giá trị 0. Nước đi nào cũng làm đổi giá trị ấy, còn mọi giá trị khác đều hạ được xuống 0.
names-congruence = Theo ngôn ngữ lý thuyết, các thế thua tạo thành nhân của đồ thị trò chơi, và cách tìm chúng bằng số dư gọi là phương pháp đồng dư.
names-graph = Theo ngôn ngữ lý thuyết, các thế thua tạo thành nhân của đồ thị trò chơi, và cách tìm chúng từ cuối ván gọi là phương pháp đồ thị.

## The two facts that prove a rule

fact-breaks = Mọi nước đi từ một thế thua đều phá quy luật này.
fact-breaks-here = Từ { $position } có thể đi tới { $after }. Không thế nào trong đó thỏa mãn quy luật.
fact-restores = Từ mọi thế khác đều có nước đi tới một thế thua.
fact-restores-here = Nước đi từ { $position } tới { $after } khôi phục quy luật.
