## Illegal moves

illegal-game-over = Ván chơi đã kết thúc: không còn nước đi nào.
illegal-pile = Không có đống số { $pile }. Các đống được đánh số từ 1 đến { $count }.
illegal-several-takes = Có nhiều nước đi bốc { $take } từ đống { $pile }. Hãy nêu các đống sau nước đi của bạn trong `to`.
illegal-several-memories = Có nhiều nước đi dẫn tới các đống này. Hãy nêu cả `memory` sau nước đi của bạn.
illegal-piles = Không nước đi hợp lệ nào dẫn tới thế này.
illegal-take = Không được bốc { $take } từ đống { $pile }, đống đang có { $size } vật.
allowed-nothing = Đống đó không còn nước đi.
allowed-range = Ở đống đó được bốc từ { $min } đến { $max }.
allowed-list = Ở đống đó được bốc: { $takes }

## Comments on the moves of a game

review-wins = Nước này thắng ván chơi.
review-keeps-win = Nước đi tốt: vẫn giữ được thế thắng.
review-keeps-draw = Nước đi tốt: vẫn giữ được thế hòa.
review-lost-anyway = Nếu đối thủ chơi đúng thì không nước nào cứu được thế này.
review-win-to-draw = Nước này biến thế thắng thành thế hòa. Muốn thắng phải { $action }.
review-win-to-loss = Nước này nhường thế thắng cho đối thủ. Muốn thắng phải { $action }.
review-draw-to-loss = Nước này biến thế hòa thành thế thua. Muốn giữ hòa phải { $action }.
over-by-clause = Ván đã kết thúc, vì { $when }.
over-by-no-move = Ván đã kết thúc, vì không còn nước đi nào.
starts-of-short-games = Khoảng này không có điểm cuối. Phần đã cho chứa mọi thế ban đầu mà ván có thể kết thúc trong vòng bốn nước.
starts-only-the-first = Khoảng này không có điểm cuối, và đây chỉ là những số đầu tiên.
