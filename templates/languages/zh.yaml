# Simplified Chinese, translated by a language model. No native speaker has checked it.

# The book
Contents: 目录
Index: 索引
Chapter {1}: 第{1}章
Version {1}: 版本 {1}
'{1}, page {2}': '{1}（第{2}页）'
also in {1}: 另见{1}
Example: 示例
'Across: {1}': 横：{1}
'Down: {1}': 纵：{1}
Added for this edition; not from the game’s own text.: 本版新增，非游戏原文。
Search: 搜索
Close: 关闭
'Found: {1}': 找到{1}项
Characters: 角色
Rules: 规则
Tables: 表格
Worked examples: 示例
Running the game: 主持游戏
Quick reference: 速查表
What is new: 更新内容
What we change: 我们的改动
Rulings: 裁定
Credits: 制作名单

# The sheet
Character name: 角色名
Dismiss: 关闭
Mode: 模式
Play: 游玩
Edit: 编辑
Pages: 页面
Add: 添加
More: 更多
Map: 地图
Find: 查找
Apply: 应用
'Yes': 是
'No': 否
None: 无
Main: 主页
Lists: 列表
Notes: 备注
Settings: 设置
Pools: 资源
Stats: 属性
Ratings: 等级
Derived stats: 衍生属性
Details: 详情
Status: 状态
Actions: 行动
Show in chat: 在聊天中显示
Show details: 显示详情
Show or hide details: 显示或隐藏详情
Drag to the macro bar: 拖到宏栏
Pick a target first: 先选择目标
Type a name, or part of one, then leave the box: 输入名称或其一部分，然后离开输入框
'{1}: find by name': '{1}：按名称查找'
'{1} maximum': '{1}上限'
'{1}: macro': '{1}：宏'
'{1}: at a target': '{1}：对目标'
'{1} at a target': 对目标{1}
This sheet is for: 此角色卡用于
one character: 一个角色
'several tokens: only report what hits them': 多个棋子：只报告所受效果
'several tokens: the Mod keeps each one': 多个棋子：由Mod分别记录
Export or import this character: 导出或导入此角色
The character as text: 角色文本
Export writes the character here. To import one, paste it here.: 导出的角色会写在这里。要导入，请粘贴到这里。
Export: 导出
Import: 导入
Replaces this character with the one in the box: 用框中的角色替换此角色
Previous character: 上一个角色
Puts the character that the last import replaced in the box: 把上次导入所替换的角色放入框中
Not on offer: 不可选

# Chat cards and prompts
GM only: 仅GM可见
Critical: 大成功
Success: 成功
Partial success: 部分成功
Failure: 失败
Target: 目标
Target {1}: 目标{1}
Row {1}: 第{1}行

# play.html
Log: 记录
Book: 手册
Look up: 查阅
Open this file in a web browser, with JavaScript on.: 请在启用了 JavaScript 的浏览器中打开此文件。
Tap anything on the sheet to find it in the book.: 点按角色卡上的任意内容，即可在手册中查找。
New character: 新建角色
No name: 未命名
Duplicate: 创建副本
Delete: 删除
Deleted: 已删除
Deleted {1}.: 已删除{1}。
Undo: 撤销
Restore: 恢复
Erase: 彻底删除
Erase {1}?: 要彻底删除{1}吗？
This cannot be undone.: 此操作无法撤销。
That character has been deleted.: 该角色已被删除。
Clear turn order: 清除行动顺序
choose who: 选择对象
Choose: 请选择
Cancel: 取消
OK: 确定
+Add: +添加
Modify: 修改
Done: 完成
I roll real dice, and type in their faces: 我掷实体骰子，并输入点数
Die {1}: 骰子{1}
Type a number from 1 to {1}.: 请输入 1 到 {1} 之间的数字。
Leave a box empty to have that die rolled for you.: 留空的骰子会自动掷出。
Back up all: 全部备份
Characters are kept in this browser alone. Back them up now and then.: 角色只保存在此浏览器中，请不时备份。
Paste a character or a backup here.: 在此粘贴角色或备份。
Open a file: 打开文件
Save as a file: 保存为文件
Copy: 复制
Copied: 已复制
A file may hold {1} MB.: 文件不能超过 {1} MB。
That file could not be read.: 无法读取该文件。
That backup is from a newer page.: 该备份来自更新版本的页面。
'Restored: {1}. Here already: {2}.': 已恢复：{1}。已存在：{2}。
This browser does not let the page save. Back up your characters before you close it.: 此浏览器不允许页面保存。关闭前请备份角色。
The browser’s storage is full, so changes are not being saved. Back up your characters now.: 浏览器存储已满，更改未被保存。请立即备份角色。
A saved character could not be read. It has been left as it is.: 有一个已保存的角色无法读取，已保持原样。
Print: 打印
This character: 此角色
A blank sheet: 空白角色卡
Cards: 卡片
Stat blocks: 数据块
This character has no rows to print.: 此角色没有可打印的条目。
Other formulas: 其他公式

# Notices
There is nothing to undo.: 没有可撤销的操作。
'Took back: {1}.': 已撤销：{1}。
'Changed since, and left alone: {1}.': 此后已更改，保持不变：{1}。
That row is gone.: 该行已不存在。
That has been done already.: 已经执行过了。
Nothing changed: 没有变化
That button is for another character.: 该按钮属于另一个角色。
The answer came too late, so nothing was changed. Press it again.: 回应太迟，未作更改。请再按一次。
'{1} is not for this kind of character.': '{1}不适用于此类角色。'
'{1} must be at least {2}.': '{1}至少为{2}。'
'{1} must be at most {2}.': '{1}至多为{2}。'
'{1}: there is nothing to choose from.': '{1}：没有可选项。'
'{1}: that is not on offer now.': '{1}：现在不可选。'
'{1} was above its maximum, and is now {2}.': '{1}超过上限，现为{2}。'
Not a number: 不是数字
Not dice: 不是骰子
Not faces: 不是骰面
Not understood: 无法识别
No longer offered: 不再提供
Counts as {1}: 按{1}计
At least {1}: 至少{1}
At most {1}: 至多{1}
No match: 无匹配项
'{1} match: type more': '{1}项匹配：请继续输入'
Exported. Copy all of the box.: 已导出。请复制框中全部内容。
Imported {1}.: 已导入{1}。
the character: 角色
Nothing was imported. {1}: 未导入任何内容。{1}
Paste an exported character into the box first.: 请先把导出的角色粘贴到框中。
That text is damaged.: 文本已损坏。
That character is from another game, {1}.: 该角色来自另一个游戏：{1}。
