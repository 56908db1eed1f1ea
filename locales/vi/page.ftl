language-name = Tiếng Việt

## The page at /app. It fills in variables, and knows no other Fluent syntax.

page-views = Các mục
page-view-games = Trò chơi
page-view-play = Chơi
page-view-understand = Tìm hiểu
page-view-homework = Giao bài
page-view-mark = Chấm bài
page-language = Ngôn ngữ
page-for-programmers = Dành cho lập trình viên: API
page-working = Đang tính…
page-cancel = Hủy
page-retry = Thử lại
page-previous = Lùi
page-next = Tiếp
page-problem-cancelled = Đã hủy.
page-problem-unreachable = Không kết nối được với dịch vụ.

## Choosing a game

page-game = Trò chơi
page-drawn = Hòa.
page-games-title = Chọn trò chơi
page-own-game = Trò chơi của bạn
page-exam-one-pile = Đề thi của Nga: một đống
page-exam-two-piles = Đề thi của Nga: hai đống
page-exam-shrinking = Đề thi của Nga: đống giảm dần
page-field-kind = Nước đi
page-kind-range = Bốc từ … đến …
page-kind-list = Bốc theo danh sách
page-kind-description = Mô tả bằng một dòng
page-field-min = Bốc ít nhất
page-field-m = Bốc nhiều nhất
page-field-takes = Các số được bốc
page-field-ruleset = Mô tả
page-field-piles = Các đống
page-field-convention = Người đi nước cuối
page-convention-normal = thắng
page-convention-misere = thua
page-hint-m = Để trống nếu không giới hạn.
page-hint-list = Các số, cách nhau bằng dấu phẩy.
page-hint-ruleset = Các nước đi, rồi điều kiện kết thúc. -2 là bốc hai, +1 là thêm một, *2 là nhân đôi. Ví dụ: -1, /2; win if total <= 10
page-play-this = Chơi trò này
page-starting-piles = Các đống lúc đầu
page-set-piles = Đặt

## Playing

page-piles = Các đống
page-pile = Đống { $pile }
page-opponent = Đối thủ
page-opponent-easy = Máy: dễ
page-opponent-good = Máy: khá
page-opponent-perfect = Máy: không bao giờ sai
page-opponent-friend = Bạn ngồi cạnh
page-begins = Ai đi trước
page-side-you = Bạn
page-side-service = Máy
page-side-first = Người đi trước
page-side-second = Người đi sau
page-turn-you = Đến lượt bạn
page-turn-service = Đến lượt máy
page-turn-first = Đến lượt người đi trước
page-turn-second = Đến lượt người đi sau
page-won-you = Bạn đã thắng!
page-won-service = Máy đã thắng
page-won-first = Người đi trước đã thắng
page-won-second = Người đi sau đã thắng
page-undo = Đi lại
page-start-again = Chơi lại
page-hint = Gợi ý
page-moves = Các nước đi
page-review = Nhận xét ván chơi
page-show-review = Nhận xét các nước đi
page-hide-review = Ẩn nhận xét
page-blunder = Nước sai.
page-move-pile = Từ đống số
page-move-take = Bốc bao nhiêu
page-move-to = Các đống sau nước đi của bạn
page-move-memory = Điều trò chơi ghi nhớ sau đó (không bắt buộc)
page-make-move = Đi

## Understanding

page-status-win = Thắng.
page-status-loss = Thua.
page-status-draw = Hòa.
page-show-solution = Lời giải
page-show-line = Cách chơi tốt nhất
page-show-numbers = Trục số
page-show-graph = Đồ thị
page-show-survey = Với những đống nào?
page-show-arcs = Đồ thị bất kỳ
page-line-step = Nước { $step } trên { $count }.
page-line-goes-on = Ván chơi còn tiếp tục.
page-losing-sizes = Với một đống, người đến lượt thua tại: { $sizes }
page-no-number-line = Trong trò chơi này một đống không có giá trị riêng, nên không có trục số. Hãy thử mục:
page-graph-too-large = Đồ thị này quá lớn để vẽ. Hãy thử các đống nhỏ hơn.
page-kernels = Các nhân
page-some-kernels = Một số nhân
page-no-kernel = Không tìm thấy nhân nào.
page-arcs = Các cung
page-hint-arcs = Mỗi dòng một cung, ví dụ a -> b
page-survey-range = Các đống, kèm khoảng giá trị
page-hint-range = Ví dụ 7, 1..69 hoặc 7, S
page-survey-outcome = Ai thắng
page-outcome-win = Người đi trước
page-outcome-loss = Người đi sau
page-outcome-draw = Không ai
page-outcome-any = Không quan trọng
page-survey-length = Số nước trong ván
page-hint-length = Của cả hai người, ví dụ 3 hoặc 2..4
page-survey-pick = Cần tìm
page-pick-all = Tất cả
page-pick-least = Nhỏ nhất
page-pick-greatest = Lớn nhất
page-pick-two-least = Hai số nhỏ nhất
page-pick-two-greatest = Hai số lớn nhất
page-pick-least-and-greatest = Nhỏ nhất và lớn nhất
page-pick-count = Số lượng
page-pick-sum = Tổng của chúng
page-survey-poor-move = Sau một nước đầu sai, người đi sau thắng ngay
page-survey-grid = Ai thắng từ mỗi thế ban đầu

## Setting homework

page-homework-title = Giao bài tập về nhà
page-homework-lead = Mỗi học sinh nhận một đề riêng. Trình duyệt này giữ những gì bạn nhập cho đến khi bạn xóa; máy chủ không lưu gì.
page-class = Lớp học
page-class-list = Họ tên
page-hint-class-list = Mỗi dòng một học sinh, hoặc các dòng chép từ sổ điểm kèm mã số và email. Cũng có thể chỉ ghi số học sinh.
page-hint-seed = Từ này quyết định các đề. Đừng cho học sinh biết.
page-question = Câu { $number }
page-add-question = Thêm câu hỏi
page-remove = Xóa
page-chosen-game = Trò chơi đang chọn ({ $title })
page-field-pile-count = Số đống
page-field-min-size = Đống nhỏ nhất
page-field-max-size = Đống lớn nhất
page-field-status = Các thế
page-field-points = Điểm
page-drawn-mixed = Lẫn lộn
page-drawn-win = Thế thắng
page-drawn-loss = Thế thua
page-what-to-ask = Hỏi gì
page-ask-status = Thắng hay thua
page-ask-move = Một nước đi thắng
page-ask-winning-moves = Mọi nước đi thắng
page-ask-nim-sum = Tổng digit
page-ask-losing-sizes = Các thế thua
page-ask-grundy-values = Các giá trị Grundy
page-ask-kernel = Nhân của đồ thị
page-ask-game = Trọn một ván
page-ask-formula = Quy luật của các thế thua
page-ask-starts = Với những đống nào?
page-sample = Mẫu: đề thứ nhất
page-download = Hoặc tải về
page-file-handouts = Phiếu bài tập
page-file-key = Đáp án
page-file-workbook = Bảng tính
page-file-moodle = Tệp Moodle
page-hint-files = Mở phiếu bài tập và đáp án bằng trình duyệt để in. Nếu học sinh truy cập được dịch vụ, mỗi phiếu có mã QR chứa liên kết.

## Marking

page-mark-title = Chấm bài tập
page-mark-lead = Dán tin nhắn của học sinh, hoặc thả tệp có câu trả lời. Máy chủ không lưu gì.
page-drop = Hoặc thả vào đây bảng tính hay tệp xuất từ biểu mẫu
page-hint-drop = .xlsx, .ods hoặc .csv
page-columns = Cột nào chứa gì
page-column-unset = Chưa chọn
page-choose-answers = Các cột này không phải của chúng tôi. Hãy chọn cột nào chứa câu trả lời.
page-choose-piles = Bây giờ hãy chọn cột chứa các đống, hoặc nhập các đống chung cho cả lớp.
page-worksheet = Trang tính
page-hint-worksheet = Tên hoặc số thứ tự, nếu trang được chọn không đúng.
page-charset = Bảng mã của tệp .csv
page-charset-unset = Unicode
page-charset-windows-1251 = Windows, chữ Kirin
page-charset-windows-1258 = Windows, tiếng Việt
page-charset-windows-1252 = Windows, Tây Âu
page-results = Kết quả
page-figure-marked = Đã chấm
page-figure-mean = Điểm trung bình
page-figure-unreadable = Cần người đọc
page-figure-errors = Chưa chấm được
page-file-marked = Tải tệp đã chấm
page-totals = Điểm từng học sinh
page-pupil = Học sinh
page-score = Tỉ lệ
page-row = Dòng { $number }
page-slips = Các lỗi hay gặp
page-to-read = Câu trả lời cần người đọc
page-nothing = Không có.
page-more-rows = Phần còn lại có trong tệp đã chấm.
page-choose-rules = Bảng không cho biết đây là trò chơi nào. Hãy chọn luật chơi.
page-rules = Luật chơi
page-rules-unset = Theo bảng
page-rules-used = Đã chấm theo luật sau
page-piles-column = Cột chứa các đống
page-piles-for-all = Hoặc các đống chung cho cả lớp
page-question-count = Số câu hỏi cần chọn cột
page-open-to-mark = Hãy mở bài tập bạn đã lưu. Bảng đã có sẵn các thế chơi thì không cần.
page-messages = Tin nhắn của học sinh
page-hint-messages = Cứ dán nguyên tất cả, các mã sẽ được tự tìm ra.
page-against = Chấm tệp theo
page-against-homework = Bài tập đang mở
page-against-sheet = Các thế chơi trong chính tệp
page-file-slips = Bảng điểm và phiếu nhận xét để in
page-file-register = Bảng điểm dạng bảng tính
page-missing = Chưa nộp: { $names }
page-unmatched = Chưa chấm, vì các tên này không khớp với ai hoặc khớp với nhiều em: { $names }

## A homework's own material, and its way out

page-homework-title-field = Tiêu đề
page-homework-lang-field = Ngôn ngữ của đề
page-homework-seed-field = Từ khóa
page-named-count = Số học sinh: { $count }.
page-numbered-count = Số đề đánh số, không ghi tên: { $count }.
page-earlier-game = Trò chơi đã chọn trước đó
page-question-kind = Loại
page-question-kind-drawn = Mỗi em một thế chơi
page-question-kind-exam = Đề thi Nga 19–21, mỗi em một trò
page-question-kind-own-exam = Đề thi Nga 19–21, theo trò của bạn
page-question-kind-graph = Nhân của đồ thị của bạn
page-question-kind-text = Câu hỏi do bạn tự chấm
page-field-exam = Trò chơi
page-field-graph = Các cung
page-field-text = Lời văn của bạn
page-own-words = Viết đề theo lời của bạn
page-hint-text = Đoạn này thay cho thế chơi và luật chơi. Hãy viết { $piles } vào chỗ ghi kích thước các đống.
page-hint-only-text = Câu trả lời sẽ đến tay bạn, và bạn cho điểm.
page-ask-text = Câu trả lời tự luận
page-open-homework = Mở bài tập đã lưu
page-problem-no-homework = Tệp này không phải bài tập đã lưu, hoặc không ở dạng UTF-8. Hãy chọn tệp .json mà trang này đã lưu.
page-clear-homework = Xóa hết
page-confirm-clear = Xóa lớp, các câu hỏi và bài làm của học sinh khỏi trình duyệt này?
page-step-save = 1. Lưu lại
page-hint-save = Bạn sẽ cần tệp nhỏ này khi chấm bài.
page-homework-code = Bài tập { $code }.
page-save-homework = Lưu bài tập
page-step-send = 2. Giao bài
page-hint-links = Gửi cho mỗi em liên kết riêng. Các em trả lời trên điện thoại rồi gửi lại cho bạn một mã.
page-only-this-computer = Các liên kết này chỉ mở được trên máy tính này. Hãy gửi cho học sinh tệp làm bài.
page-show-links = Hiện các liên kết
page-links = Liên kết của học sinh
page-copy = Sao chép
page-copied = Đã sao chép.
page-file-key-workbook = Đáp án dạng bảng tính
page-with-solutions = Kèm lời giải trong đáp án

## A pupil's own homework

page-view-work = Bài tập về nhà
page-work-lead = Câu trả lời chỉ nằm trên máy này cho đến khi em gửi mã ở cuối trang.
page-worth = điểm: { $points }
page-hand-in = Nộp bài
page-empty-count = Số ô còn trống: { $count }.
page-unread-count = Số câu trả lời chưa đọc được: { $count }.
page-get-code = Lấy mã nộp bài
page-your-code = Mã của em
page-send-code = Hãy gửi mã này cho giáo viên qua tin nhắn hoặc thư. Nếu sửa câu trả lời, hãy gửi mã mới.
page-erase-answers = Xóa câu trả lời của em
page-confirm-erase = Xóa các câu trả lời khỏi máy này?

## The board

page-pin = Que { $number }
page-pin-in = Que { $number } của đống { $pile }
page-no-such-move = Không được bốc như vậy
page-how-sticks = Chạm vào que có số để bốc bấy nhiêu que.
page-how-pins = Chạm vào các que liền nhau mà bạn muốn, rồi bốc chúng.
page-how-gaps = Chạm vào đường chấm để tách đống tại đó.
page-type-a-move = Nhập nước đi
page-hint-next-game = Có hiệu lực khi bạn chơi lại.
page-endless = Đây là thế hòa: không bên nào chắc thắng.
page-total = Tổng: { $total }.
page-limit = Lượt này được bốc tối đa { $most }.
page-role-first = Lượt này theo luật của người thứ nhất.
page-role-second = Lượt này theo luật của người thứ hai.

## A game of one's own

page-view-own = Trò chơi của bạn
page-own-lead = Sửa luật của trò đang mở, hoặc mô tả một trò mới trong một dòng.
page-change-rules = Sửa luật
page-understand-this = Ai thắng, và vì sao?
page-examples = Ví dụ để bắt đầu
page-example-race = Đua đến một tổng
page-example-overshoot = Vượt quá thì thua
page-example-half = Bốc tối đa một nửa
page-example-divisor = Bốc một ước số
page-example-split = Tách một đống
page-example-two = Hai đống trong một lượt
page-example-ordered = Mỗi đống một luật
page-example-memory = Không lặp lại số vừa bốc
page-example-roles = Mỗi người có nước đi riêng
page-example-each = Bốc từ mọi đống cùng lúc
page-example-choose = Bốc từ một hoặc hai đống
page-example-row = Các đống kề nhau
page-example-octal = Mã bát phân

## The formula

page-show-formula = Công thức
page-rule-proved = Đã chứng minh
page-rule-seen = Mới chỉ quan sát thấy, chưa chứng minh
page-rule-unknown = Chưa tìm ra quy luật
page-losses = Các thế thua
page-hint-losses = Ở ô được tô màu, người đến lượt thua.
page-hint-marked = Ở ô có khung, quy luật của bạn sai.
page-own-rule = Thử quy luật của bạn
page-hint-rule-one = Khi nào người đến lượt thua? Hãy viết bằng lời, như “chia hết cho 5”, hoặc một điều kiện về đống n, như n % 5 == 2
page-hint-rule-many = Khi nào người đến lượt thua? Hãy viết bằng lời, như “cả hai đều lẻ”, hoặc một điều kiện về các đống a, b…, như (a + b) % 5 == 2
page-try-rule = Thử
page-claim-proved = Quy luật của bạn đúng. Nó đã được chứng minh cho mọi kích thước.
page-claim-undecided = Không tìm thấy phản ví dụ, nhưng cũng chưa chứng minh được quy luật.
page-claim-refuted-win = Quy luật của bạn sai tại { $piles }: theo đó là thua, nhưng người đến lượt lại thắng.
page-claim-refuted-loss = Quy luật của bạn sai tại { $piles }: người đến lượt thua, nhưng quy luật lại bỏ sót.
page-claim-refuted-draw = Quy luật của bạn sai tại { $piles }: theo đó là thua, nhưng đây là thế hòa.
page-why = Vì sao lại như vậy
page-zoom-in = Phóng to
page-zoom-out = Thu nhỏ
page-line-step-open = Nước thứ { $step }.

## The state exam

page-task = Bài { $number }
page-task-form = Cách hỏi
page-task-form-quick-loss = Dù người thứ nhất đi thế nào
page-task-form-poor-move = Sau một nước đi dở
page-task-quick-loss = Tìm số ban đầu nhỏ nhất mà người thứ nhất không thể thắng ngay, và sau nước nào của họ thì người thứ hai cũng thắng ngay.
page-task-poor-move = Người thứ nhất đi một nước dở, và người thứ hai thắng ngay. Tìm số ban đầu nhỏ nhất để điều này có thể xảy ra.
page-task-second-move = Tìm hai số ban đầu nhỏ nhất mà người thứ nhất không thể thắng ngay, nhưng thắng ở nước thứ hai của mình dù đối thủ đi thế nào.
page-task-two-moves = Tìm số ban đầu nhỏ nhất mà người thứ hai thắng ở nước thứ nhất hoặc thứ hai của mình, nhưng không chắc thắng ở nước thứ nhất.
page-task-answer = Đáp số: { $sizes }
page-task-no-answer = Không có số nào trong khoảng này thỏa mãn.
page-task-solution = Lời giải
page-own-question = Tự đặt câu hỏi

## The class, and the way to final marks

page-questions = Câu { $first }–{ $last }
page-variant = Đề { $number }
page-pupil-variant = Đề
page-pupil-name = Họ tên
page-pupil-id = Mã số
page-pupil-email = Email
page-open-class = Mở bản xuất từ sổ điểm
page-list-understood = Số học sinh trong danh sách này: { $count }
page-list-leaves-out = Nếu dùng danh sách này làm lớp, những học sinh sau sẽ rời lớp: { $names }
page-add-to-class = Thêm vào lớp
page-use-as-class = Dùng danh sách này làm lớp
page-confirm-remove-pupil = Xóa { $name } khỏi lớp? Bài của học sinh này sẽ không được chấm nữa.
page-first-pupils-only = Chỉ hiện { $count } học sinh đầu. Để sửa những em khác, hãy mở danh sách mới.
page-new-homework = Bài tập mới
page-confirm-new-homework = Bắt đầu bài tập mới cho lớp này? Các tin nhắn đã dán và những thay đổi chưa lưu sẽ mất.
page-confirm-open = Bài tập đang mở có thay đổi chưa lưu. Vẫn thay thế?
page-saved-file-is-old = Tệp đã lưu không còn mới nhất. Hãy lưu lại bài tập.
page-not-saved = Bạn chưa lưu bài tập này.
page-links-are-spoilt = Với thay đổi này, bài làm từ các liên kết đã phát sẽ không chấm được nữa.
page-restore-questions = Khôi phục các câu hỏi
page-teacher-not-kept = Trình duyệt này không giữ được việc bạn đang làm. Hãy lưu bài tập trước khi đóng hoặc tải lại trang.
page-pupil-not-kept = Trình duyệt này không giữ được câu trả lời. Hãy lấy mã trước khi đóng hoặc tải lại trang.
page-remove-file = Bỏ { $name }
page-file-gradebook = Tổng điểm cho sổ điểm
page-marks-are-final = Điểm đã là cuối cùng
page-hint-final = Không còn gì phải quyết định. Hãy tải tổng điểm cho sổ điểm.
page-left-to-decide = Còn phải quyết định: { $count }
page-skip = Để sau
page-written = Đã viết:
page-right-answer = Một đáp án đúng:
page-also-written-by = Cũng viết như vậy: { $names }
page-means-win = Nghĩa là thắng
page-means-loss = Nghĩa là thua
page-is-right = Đúng
page-is-wrong = Sai
page-wrong-for-all = Sai với tất cả những ai viết vậy
page-read-it-as = Hoặc ghi rõ ý của câu trả lời
page-read-so = Hiểu như vậy
page-points-of = { $earned } trên { $points }
page-comment = Nhận xét cho học sinh
page-set-points = Cho điểm này
page-need-points = Hãy viết một số từ 0 đến { $most }.
page-take-points-back = Hủy điểm tôi đã cho
page-hint-change-mark = Bấm vào một điểm để sửa.
page-more-pupils = Hiện thêm học sinh
page-line = Dòng { $number }
page-this-counts = Tính bài này
page-set-aside = Bỏ qua bài này
page-give-to = Bài này của
page-undecided-several-papers = Học sinh này đã gửi những bài khác nhau. Bài nào được tính?
page-code-in-another-row = Mã của học sinh này nằm trong dòng mang tên một học sinh khác. Bài này của ai?
page-undecided-unknown-pupil = Bài này không khớp với học sinh nào, hoặc khớp với nhiều em. Bài này của ai?
page-undecided-damaged-code = Mã này bị cắt hoặc bị sửa. Hãy yêu cầu gửi lại, và bỏ qua mã này.
page-undecided-damaged-row = Không đọc được dòng này, như ghi chú bên dưới. Hãy sửa tệp rồi thả lại, hoặc bỏ qua dòng này.
page-decisions = Các quyết định của bạn: { $count }
page-undo-decision = Hoàn tác
page-undo-last-decision = Hoàn tác quyết định cuối
page-fits-nothing = Hiện không khớp với bài nào.
page-paper-counts = tính bài { $id }
page-paper-set-aside = Bài { $id } bị bỏ qua
page-list-not-used = Danh sách vừa dán chưa được đưa vào lớp. Hãy bấm nút bên dưới danh sách.

## More of playing and asking

page-problem-fault = Trang này gặp lỗi, không phải do bạn hay do dịch vụ. Hãy tải lại trang. Nguyên nhân: { $cause }
page-copy-by-hand = Trình duyệt không cho phép. Văn bản đã được chọn: hãy tự sao chép.
page-next-hint = Gợi ý tiếp
page-all-moves = Các nước đi khác
page-over-at-the-start = Với các đống này, ván đã kết thúc trước khi bắt đầu
page-range-used = Tức là { $range }.
page-question-kind-fixed = Cùng một thế cho cả lớp
page-field-length = Số nước của ván
page-answers-too-long = Các câu trả lời quá dài cho một mã. Hãy rút ngắn câu dài nhất.
page-your-name = Chọn tên của em
page-no-readings = Không có kết nối nên chưa thể cho biết câu trả lời được hiểu thế nào. Em vẫn lấy được mã.
page-file-answer = Tệp làm bài
page-hint-answer-file = Gửi cho cả lớp một tệp này, qua tin nhắn hoặc trang khóa học. Tệp không cần máy chủ. Mỗi em chọn tên mình, trả lời rồi gửi lại cho bạn một mã.
page-links-heading = Mỗi học sinh một liên kết
page-lost-link = Em đến đây để làm bài tập? Vậy liên kết đã bị mất phần cuối. Hãy sao chép lại toàn bộ, hoặc xin lại giáo viên.
