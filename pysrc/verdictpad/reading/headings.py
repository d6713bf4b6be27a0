"""The usual words in a sample's headings. They only support what the structure of a text shows, or settle a doubt.

These are patterns, left to be compiled on first use, which a clean input never makes.
"""

import re

SAMPLE = r"(?:sample|example|样例|樣例|範例|示例|예제|ejemplo|exemplo|exemple|beispiel|пример)"
INPUT = r"(?:input|输入|輸入|入力|입력|eingabe|entrée|entrada|ввод|входные[ ]данные)"
OUTPUT = r"(?:output|answer|输出|輸出|出力|출력|ausgabe|sortie|salida|saída|вывод|выходные[ ]данные)"
_BEFORE = rf"""(?:
    (?: {SAMPLE} (?:[ ]de)? | expected | standard | test | correct )
    [\s_-]{{0,99}}+ (?: \d{{1,9}}+ \s{{0,99}}+ )?                 # as in "Sample 2 Output"
)?"""
_AFTER = rf"""
    (?: {SAMPLE} | 例 | s\b )?
    (?: [ #]{{0,99}}+ (?P<number>\d{{1,9}}+) (?![-+]|\.\d) )?     # the heading's own number
"""

INPUT_HEADING = rf"(?ix) {_BEFORE} {INPUT}"
OUTPUT_HEADING = rf"""(?ix)
    [\s#*_=/]*+                                                   # Markdown, or a ruled line
    (?P<title> {_BEFORE} {OUTPUT} (?: [ ]for[ ] (?:the[ ])? sample[ ]input )? {_AFTER} )
    [ *_=:]*+ (?: \s*+ (?:copy|复制) ){{0,9}}                    # the label of a button
"""
ANY_HEADING = rf"(?ix) (?: {SAMPLE} | {INPUT} | {OUTPUT} ) {_AFTER}"
LATER_SECTION = r"\b(?:Explanation|Notes?|Hint|Source|Author|说明|提示)\b"


def names_input_or_output(text: str) -> bool:
    return bool(re.search(f"(?i){INPUT}|{OUTPUT}", text))
