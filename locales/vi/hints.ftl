## The idea, where to look, and the move. The first two hold no number that could be part of the move.

hint-same-sum = Đối thủ đi thế nào thì bạn cũng đáp được sao cho hai nước cộng lại luôn bằng nhau. Hãy đi ngược từ cuối ván theo từng cặp nước như vậy.
hint-losing-sizes = Hãy đi từ đống rỗng trở lên và đánh dấu các thế thua: những đống không có nước đi tới đống đã đánh dấu. Rồi để lại một đống như vậy.
hint-nim = Hãy viết các đống trong hệ nhị phân. Cố để lại một số chẵn chữ số một ở mỗi cột.
hint-values = Hãy tìm giá trị Grundy của mỗi đống và viết các giá trị trong hệ nhị phân. Cố để lại một số chẵn chữ số một ở mỗi cột.
hint-fixed-length = Hãy đếm xem còn bao nhiêu nước. Con số đó có phụ thuộc vào cách chơi không?
hint-rule = Cố để lại một thế mà { $condition }.
hint-backwards = Hãy suy luận ngược từ cuối ván. Một thế là thế thua nếu nước đi nào cũng để đối thủ thắng, nên hãy cố để lại một thế như vậy.
hint-of-wythoff = Hãy liệt kê các cặp thua nhỏ. Không có hai cặp nào chung số vật hay chung hiệu.
hint-of-euclid = Hãy so tỉ số của hai đống với tỉ lệ vàng. Khi hai đống gần bằng nhau, người chơi không còn lựa chọn.
hint-of-fibonacci-nim = Hãy viết số vật thành tổng các số Fibonacci, mỗi lần lấy số lớn nhất có thể.
hint-of-lasker = Mỗi đống tương đương một đống Nim gần bằng nó. Hãy tìm các giá trị đầu tiên, rồi chơi Nim với chúng.
hint-of-moore = Hãy viết các đống trong hệ nhị phân và đếm các chữ số một ở mỗi cột. Những số đếm nào thì không nước đi nào giữ được?
hint-of-staircase = Chỉ các bậc cách nhau mới quan trọng. Trên các bậc đó, trò chơi là Nim.
hint-look-lost = Nếu đối thủ chơi tối ưu thì nước nào ở đây cũng thua. Hãy tìm nước kéo dài ván chơi và chờ sai lầm.
hint-look-drawn = Ở đây không có nước thắng. Hãy tìm nước mà sau đó đối thủ cũng không thắng được.
hint-look-at-pile = Có một nước thắng ở đống { $pile }.
hint-look-at-piles = Có một nước thắng làm thay đổi các đống { $numbers }.
hint-look-at-several = Có một nước thắng làm thay đổi nhiều hơn một đống.
hint-look-at-remainder = Có một nước thắng. Hãy cộng nước nhỏ nhất với nước lớn nhất, chia số vật cho tổng đó và xem số dư.
hint-look-at-each = Có một nước thắng. Với mỗi nước đi của mình, hãy xét xem đối thủ có nước đáp tốt không.
hint-move-win = Một nước thắng: { $action }.
hint-move-loss = Không có nước thắng, nhưng hãy thử: { $action }.
hint-move-draw = Nước này giữ được thế hòa: { $action }.
