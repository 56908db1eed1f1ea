## What is asked

asked-piles = Số vật của các đống có thể là: { $piles }.
asked-sorted = Mỗi đống không lớn hơn đống kế tiếp.
asked-win = Người đi trước phải có chiến thuật thắng.
asked-loss = Người đi sau phải có chiến thuật thắng.
asked-draw = Không ai có chiến thuật thắng.
asked-length = Khi chơi tối ưu, tổng số nước đi của cả hai người phải là { $length }.
asked-poor-move = Người đi trước phải có một nước đi sai mà sau đó người đi sau thắng ngay.

## What is found

theory-poor-move = Ở đây người đi trước không nhất thiết chơi tốt. Hãy tìm các thế thắng ngay sau một nước, rồi tìm các thế ban đầu có nước đi dẫn tới chúng.
survey-levels = Suy luận ngược từ cuối ván, với từng số vật của đống thay đổi:
survey-found = Các thế ban đầu thỏa mãn (tất cả có { $count }): { $starts }
survey-nothing = Không có thế ban đầu nào thỏa mãn.
survey-touches-an-end = Có một thế thỏa mãn nằm ở đầu mút của khoảng, nên ngoài khoảng có thể còn thế khác.
picked-all = Các giá trị thỏa mãn: { $answer }
picked-any = Giá trị nào sau đây cũng được: { $answer }
picked-least = Giá trị nhỏ nhất thỏa mãn: { $answer }
picked-greatest = Giá trị lớn nhất thỏa mãn: { $answer }
picked-two-least = Hai giá trị nhỏ nhất thỏa mãn: { $answer }
picked-two-greatest = Hai giá trị lớn nhất thỏa mãn: { $answer }
picked-least-and-greatest = Giá trị nhỏ nhất và lớn nhất thỏa mãn: { $answer }
picked-count = Số thế ban đầu thỏa mãn: { $answer }
picked-sum = Tổng các giá trị thỏa mãn: { $answer }

## The strip or grid

chart-title = Ai thắng ở mỗi thế ban đầu
chart-win = T
chart-loss = B
chart-draw = H
chart-strip = Các số phía trên là số vật của đống { $across }.
chart-grid = Các hàng ứng với đống { $down }, các cột ứng với đống { $across }.
chart-letters = Với người đi trước: T là thắng, B là bại, H là hòa; tiếp theo là số nước đi.
chart-signs = Dấu chấm là thế bị bỏ qua, dấu ? là thế nằm ngoài tầm tìm kiếm.
chart-brackets = Các thế thỏa mãn nằm trong ngoặc.
chart-frames = Ô vàng là thế thua. Các ô có khung đậm là thỏa mãn.

## The matches as a rule

matches-even = Đó là các số chẵn từ { $least } đến { $greatest }.
matches-odd = Đó là các số lẻ từ { $least } đến { $greatest }.
matches-multiples = Đó là các bội của { $modulus } từ { $least } đến { $greatest }.
matches-remainders = Đó là các số từ { $least } đến { $greatest } chia cho { $modulus } dư { $remainders }.

## Short games. A name is always the subject of its clause, and a capital is added where it is needed.

name-first = người đi trước
name-second = người đi sau
name-exam-first = Petya
name-exam-second = Vanya
asked-exactly = Cần các thế ban đầu như sau. { $wins }.
wins-with-first-move = { $winner } thắng ở nước đầu tiên của mình
wins-with-second-move = { $winner } thắng chậm nhất ở nước thứ hai của mình, nhưng không chắc thắng ở nước đầu
wins-with-later-move = { $winner } thắng trong vòng { $moves } nước của mình, nhưng không chắc thắng sớm hơn
race-won-at-once = Gọi S là số vật của đống thay đổi. Nước mạnh nhất thắng ngay khi { $inequality }, tức là khi { $solved }.
race-poor-move = { $first } không nhất thiết đi tốt, nên hãy để cả hai đi nước mạnh nhất. Khi đó { $second } cần { $inequality }, tức là { $solved }.
race-every-move = Ngay cả nước yếu nhất cũng để lại một đống như vậy khi { $inequality }, tức là khi { $solved }. Nếu lúc đó { $first } không thắng ngay được thì { $second } thắng ngay.
play-start = Xét thế ban đầu { $start }.
play-since = { $position }, vì { $reason }
play-wins = { $player } thắng bằng nước đi tới { $win }.
play-moves = { $player } đi tới { $answer }.
play-poor = { $first } đi tới { $reply }. Khi đó { $second } thắng bằng nước đi tới { $win }.
play-can-reach = { $loser } có thể đi tới { $replies }.
play-all-answered = Dù { $loser } đi thế nào, { $winner } cũng thắng ngay: { $wins }.
play-case = Từ { $reply }, { $winner } đi tới { $answer }.
play-case-won = Từ { $reply }, { $winner } thắng bằng nước đi tới { $win }.
play-case-lost = Nước đi tới { $reply } thua ngay.
