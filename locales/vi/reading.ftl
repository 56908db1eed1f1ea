## Words that are read in typed answers

read-win = thắng, sẽ thắng, chiến thắng, vị trí N, trạng thái N, thế N
read-loss = thua, sẽ thua, thua cuộc, vị trí P, trạng thái P, thế P
read-draw = hòa
read-first-player = đi trước, người trước, người chơi trước, người thứ nhất, người chơi thứ nhất, người chơi 1
read-second-player = đi sau, người sau, người chơi sau, người thứ hai, người chơi thứ hai, người chơi 2
read-status-filler = thế, trạng thái, vị trí, người, người chơi, đây là, cho
read-none = không có, không có nước đi, không có nước đi thắng, không có nước thắng, không có nước đi nào, không tồn tại
read-take = bốc, lấy, lấy đi, bốc đi
read-objects = vật, viên, viên sỏi, sỏi, que, que diêm
read-from = từ, ở, trong, tại, khỏi
read-pile = đống
read-leaving = còn lại, còn, để lại
read-first = thứ nhất, đầu tiên
read-second = thứ hai
read-third = thứ ba
read-fourth = thứ tư
read-fifth = thứ năm
read-move-filler = thứ, số
