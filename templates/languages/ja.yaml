# Japanese, translated by a language model. No native speaker has checked it.

# The book
Contents: 目次
Index: 索引
Chapter {1}: 第{1}章
Version {1}: バージョン {1}
'{1}, page {2}': '{1}（{2}ページ）'
also in {1}: '{1}にも記載'
Example: 例
'Across: {1}': 横：{1}
'Down: {1}': 縦：{1}
Added for this edition; not from the game’s own text.: この版での追加。原文にはありません。
Search: 検索
Close: 閉じる
'Found: {1}': '{1}件'
Characters: キャラクター
Rules: ルール
Tables: 表
Worked examples: 計算例
Running the game: ゲームの進行
Quick reference: 早見表
What is new: 更新内容
What we change: 変更点
Rulings: 裁定
Credits: クレジット

# The sheet
Character name: キャラクター名
Dismiss: 閉じる
Mode: モード
Play: プレイ
Edit: 編集
Pages: ページ
Add: 追加
More: その他
Map: マップ
Find: 検索
Apply: 適用
'Yes': はい
'No': いいえ
None: なし
Main: メイン
Lists: リスト
Notes: メモ
Settings: 設定
Pools: リソース
Stats: 能力値
Ratings: ランク
Derived stats: 副能力値
Details: 詳細
Status: 状態
Actions: アクション
Show in chat: チャットに表示
Show details: 詳細を表示
Show or hide details: 詳細の表示を切り替え
Drag to the macro bar: マクロバーへドラッグ
Pick a target first: 先に対象を選ぶ
Type a name, or part of one, then leave the box: 名前かその一部を入力し、欄の外をクリック
'{1}: find by name': '{1}：名前で検索'
'{1} maximum': '{1}の最大値'
'{1}: macro': '{1}：マクロ'
'{1}: at a target': '{1}：対象へ'
'{1} at a target': 対象へ{1}
This sheet is for: このシートの用途
one character: キャラクター1人
'several tokens: only report what hits them': 複数のトークン：効果の報告のみ
'several tokens: the Mod keeps each one': 複数のトークン：Modが個別に管理
Export or import this character: キャラクターの書き出しと読み込み
The character as text: キャラクターのテキスト
Export writes the character here. To import one, paste it here.: 書き出すとここに表示されます。読み込むにはここに貼り付けます。
Export: 書き出す
Import: 読み込む
Replaces this character with the one in the box: このキャラクターを欄の内容で置き換えます
Previous character: 前のキャラクター
Puts the character that the last import replaced in the box: 直前の読み込みで置き換えたキャラクターを欄に入れます
Not on offer: 選択できません

# Chat cards and prompts
GM only: GMのみ
Critical: クリティカル
Success: 成功
Partial success: 部分的成功
Failure: 失敗
Target: 対象
Target {1}: 対象{1}
Row {1}: '{1}行目'

# play.html
Log: ログ
Book: ルール
Look up: 調べる
Open this file in a web browser, with JavaScript on.: JavaScript を有効にしたブラウザーで開いてください。
Tap anything on the sheet to find it in the book.: シートの項目をタップすると、ルールブックで調べます。
New character: 新しいキャラクター
No name: 名前なし
Duplicate: 複製
Delete: 削除
Deleted: 削除済み
Deleted {1}.: '{1}を削除しました。'
Undo: 元に戻す
Restore: 復元
Erase: 完全に削除
Erase {1}?: '{1}を完全に削除しますか？'
This cannot be undone.: この操作は取り消せません。
That character has been deleted.: そのキャラクターは削除されています。
Clear turn order: 行動順を消去
choose who: 対象を選ぶ
Choose: 選択
Cancel: キャンセル
OK: OK
+Add: +追加
Modify: 変更
Done: 完了
I roll real dice, and type in their faces: 本物のダイスを振って、出目を入力する
Die {1}: ダイス{1}
Type a number from 1 to {1}.: 1から{1}までの数を入力してください。
Leave a box empty to have that die rolled for you.: 空欄のダイスは自動で振られます。
Back up all: すべてバックアップ
Characters are kept in this browser alone. Back them up now and then.: キャラクターはこのブラウザーにだけ保存されます。ときどきバックアップしてください。
Paste a character or a backup here.: キャラクターかバックアップをここに貼り付けます。
Open a file: ファイルを開く
Save as a file: ファイルに保存
Copy: コピー
Copied: コピーしました
A file may hold {1} MB.: ファイルは{1} MBまでです。
That file could not be read.: ファイルを読み込めませんでした。
That backup is from a newer page.: このバックアップは新しい版のページのものです。
'Restored: {1}. Here already: {2}.': 復元：{1}。既存：{2}。
This browser does not let the page save. Back up your characters before you close it.: このブラウザーでは保存できません。閉じる前にバックアップしてください。
The browser’s storage is full, so changes are not being saved. Back up your characters now.: 保存領域がいっぱいで、変更が保存されていません。今すぐバックアップしてください。
A saved character could not be read. It has been left as it is.: 読み込めないキャラクターがあります。そのまま残してあります。
Print: 印刷
This character: このキャラクター
A blank sheet: 白紙のシート
Cards: カード
Stat blocks: データブロック
This character has no rows to print.: 印刷できる行がありません。
Other formulas: その他の計算式

# Notices
There is nothing to undo.: 取り消すものがありません。
'Took back: {1}.': 取り消しました：{1}。
'Changed since, and left alone: {1}.': その後変更されたためそのままです：{1}。
That row is gone.: その行はもうありません。
That has been done already.: すでに実行済みです。
Nothing changed: 変化なし
That button is for another character.: 別のキャラクター用のボタンです。
The answer came too late, so nothing was changed. Press it again.: 応答が遅れたため変更はありません。もう一度押してください。
'{1} is not for this kind of character.': '{1}はこの種類のキャラクターには使えません。'
'{1} must be at least {2}.': '{1}は{2}以上にしてください。'
'{1} must be at most {2}.': '{1}は{2}以下にしてください。'
'{1}: there is nothing to choose from.': '{1}：選べるものがありません。'
'{1}: that is not on offer now.': '{1}：今は選べません。'
'{1} was above its maximum, and is now {2}.': '{1}は最大値を超えていたため{2}になりました。'
Not a number: 数値ではありません
Not dice: ダイスではありません
Not faces: 出目ではありません
Not understood: 解釈できません
No longer offered: もう選べません
Counts as {1}: '{1}として扱います'
At least {1}: '{1}以上'
At most {1}: '{1}以下'
No match: 該当なし
'{1} match: type more': '{1}件該当：続けて入力'
Exported. Copy all of the box.: 書き出しました。欄の全体をコピーしてください。
Imported {1}.: 読み込みました：{1}。
the character: キャラクター
Nothing was imported. {1}: 読み込めませんでした。{1}
Paste an exported character into the box first.: 先に書き出したキャラクターを欄に貼り付けてください。
That text is damaged.: テキストが壊れています。
That character is from another game, {1}.: 別のゲーム（{1}）のキャラクターです。
