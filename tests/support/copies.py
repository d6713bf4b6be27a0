"""One sample of Life Winner Bo, as it comes out of judges' pages, documents and terminals."""

INPUT = "3\n1 3 7\n3 4 4\n4 2 6\n"
OUTPUT = "G\nG\nB\n"
FLAT = " ".join(INPUT.split())


def numbered(text, form, first=1):
    return "".join(form.format(number) + line for number, line in enumerate(text.splitlines(True), first))


WITH_OUTPUT = {
    "no headings": INPUT + OUTPUT,
    "AtCoder": f"Sample Input 1 Copy\nCopy\n{INPUT}Sample Output 1 Copy\nCopy\n{OUTPUT}In game 1, G wins in 4 moves.",
    "AtCoder in Japanese": f"配点 : 100 点\n入力例 3Copy\nCopy\n{INPUT}出力例 3Copy\nCopy\n{OUTPUT}",
    "Luogu": f"提交\n4212\n通过\n1500\n输入输出样例\n输入 #1复制\n\n{INPUT}输出 #1复制\n\n{OUTPUT}说明/提示\n1\n≤\nT",
    "Kattis": f"CPU Time limit\n1 second\nSample Input 1\tSample Output 1\n{INPUT}\n{OUTPUT}",
    "Codeforces": f"A. Bo\ntime limit per test2 seconds\nExample\nInputCopy\n{INPUT}OutputCopy\n{OUTPUT}Note\nB\nwins",
    "Codeforces in Russian": f"Входные данныеСкопировать\n{INPUT}Выходные данныеСкопировать\n{OUTPUT}",
    "a Codeforces test": f"Test: #1, time: 0 ms., exit code: 0\nInput\n{INPUT}Output\n{OUTPUT}Answer\n{OUTPUT}ok 3",
    "two table cells": f"Sample Input\tSample Output\n{INPUT.rstrip()}\t{OUTPUT}",
    "two table cells, no headings": f"{INPUT.rstrip()} \t{OUTPUT}",
    "vjudge": f"Sample\nInputcopy\tOutputcopy\n{INPUT}{OUTPUT}",
    "HDU": f"Accepted Submission(s): 0\nInput\nT≤1000\nOutput\nB or G.\nSample Input\n{INPUT}Sample Output\n{OUTPUT}",
    "CodinGame": f"Constraints\n1 ≤ T ≤ 1000\nExample\nInput\n{INPUT}Output\n{OUTPUT}",
    "LeetCode": f"Example 1:\n\nInput: {FLAT}\nOutput: G G B\nExplanation: 3 games",
    "a formula": f"The first line has the count of games\nT\n≤\n1\n0\n3\n.\nInput\n{INPUT}Output\n{OUTPUT}",
    "Turkish": f"1 saniye\nGirdi 1\n{INPUT}Çıktı 1\n{OUTPUT}",
    "Polish on two lines": f"Wejście: {FLAT}\nWynik: G G B",
    "a PDF": f"7\nProblem B\nstandard input standard output\n{INPUT}{OUTPUT}Page 7 of 12\nProblem D. Dice",
    "a PDF's columns side by side": "Sample Input 1 Sample Output 1\n3 G\n1 3 7 G\n3 4 4 B\n4 2 6\n",
    "a Markdown table": "| In | Out |\n|---|---|\n| 3 | G |\n| 1 3 7 | G |\n| 3 4 4 | B |\n| 4 2 6 | |\n",
    "two fences": f"```\n{INPUT}```\n\n```\n{OUTPUT}```\n",
    "named fences": f"```input1\n{INPUT}```\n```output1\n{OUTPUT}```\n",
    "a chat's code boxes": f"**Input:**\n\nplaintext\nCopy code\n{INPUT}**Output:**\n\nplaintext\nCopy code\n{OUTPUT}",
    "a quotation": numbered(f"Input\n{INPUT}Output\n{OUTPUT}", "> "),
    "backticks and bars": f"|\nSample Input\n`{FLAT}` |\nSample Output\n`G G B` |\nAuthor\nB",
    "double spacing": f"Input\n{INPUT}Output\n{OUTPUT}".replace("\n", "\n\n"),
    "a blog": f"{INPUT}Output\n{OUTPUT}思路：分 4 种情况。\nint main() {{\n  return 0;\n}}\n1\n2\n3\n",
    "a blog's line numbers after": f"Input\n{INPUT}1\n2\n3\n4\nOutput\n{OUTPUT}1\n2\n3\n",
    "a blog's line numbers before": f"Input\n1\n2\n3\n4\n{INPUT}Output\n1\n2\n3\n{OUTPUT}",
    "line numbers throughout": numbered(f"Input\n{INPUT}Output\n{OUTPUT}", "{} "),
    "a shell": f"me@pc2:~/5754$ cat input.txt\n{INPUT}me@pc2:~/5754$ ./a.out < input.txt\n{OUTPUT}me@pc2:~/5754$ ",
    "a console": "3\n1 3 7\nG\n3 4 4\nG\n4 2 6\nB\n\n------\nProcess exited after 9.1 seconds with return value 0\n",
    "lost line breaks, numbered": f"Sample Input 1 {FLAT} Sample Output 1 G G B Sample Input 2 1 1 5 5",
    "lost line breaks, a statement": f"Limit 1 s, 64 MB Sample Input {FLAT} Sample Output G G B Author HIT Source 2016",
    "lost line breaks, no headings": f"{FLAT} G G B",
    "two samples": f"Input 1\n{INPUT}Output 1\n{OUTPUT}Input 2\n1\n1 5 5\nOutput 2\nG\n",
    "two samples in tables": f"Input 1\tOutput 1\n{INPUT}{OUTPUT}Input 2\tOutput 2\n1 1 5 5\nG",
}

INPUT_ONLY = {
    "a prompt": f"$ cat in1.txt\n{INPUT}$ \n",
    "PowerShell": f"PS C:\\oj\\2016> type 01.in\n{INPUT}PS C:\\oj\\2016>",
    "a here-document": f"./a.out <<EOF\n{INPUT}EOF\n",
    "a comment in C++": f"int main() {{ return 0; }}\n/*\n{INPUT}*/\n",
    "a string in Python": f'data = """\n{INPUT}"""\nprint(solve(data))\n',
    "a footer": f"{INPUT}————————\n版权声明：遵循 CC 4.0 BY-SA 协议。\n原文链接：https://blog.example/article/52038\n",
    "limits above": f"Time limit: 1 second\nMemory limit: 256 MB\n{INPUT}",
    "a heading whose number could be the count": f"Sample Input 4 Copy\n{INPUT}",
    "verdicts in prose": f"{INPUT}I get B for the first but G is expected\n",
    "a lone letter in prose": f"{INPUT}Next problem\nD\n",
    "a comment after": f"{INPUT}# 2 5 5\n",
    "an empty output": f"Input\n{INPUT}Output\n\nSource\nHDU",
    "two outputs that differ": f"Input:\n{INPUT}Expected Output:\n{OUTPUT}Received Output:\nG\nB\nB\n",
    "two labelled outputs": f"{INPUT}Expected: G G B\nFound: G B B\n",
    "a verdict after some text": f"{INPUT}{OUTPUT}done\nB\n",
    "cat -n": numbered(INPUT, "{:6}\t"),
    "grep -n": numbered(INPUT, "{}:"),
    "a numbered list": numbered(INPUT, "{}. "),
    "an editor, far down": numbered(INPUT, "{} | ", first=98),
    "line numbers on alternate lines": numbered(INPUT, "{}\n"),
}

# The text, and the output that must be taken from it.
WRONG_OUTPUTS = {
    "a wrong verdict": (f"{INPUT}G\nD\nB\n", "G\nD\nB\n"),
    "short": (f"{INPUT}Çıktı\nG\nG\n", "G\nG\n"),
    "long": (f"{INPUT}{OUTPUT}B\n", "G\nG\nB\nB\n"),
    "a misspelt verdict": (f"{INPUT}G\nGG\nB\nThat is all.", "G\nGG\nB\n"),
    "misspelt first": (f"{INPUT}Output\nGG\nG\nB\n", "GG\nG\nB\n"),
    "other words": (f"{INPUT}Output\nNo\nNo\nYes\n", "No\nNo\nYes\n"),
    "case numbers": (f"{INPUT}Output\nCase #1: G\nCase #2: G\nCase #3: B", "Case #1: G\nCase #2: G\nCase #3: B\n"),
    "a word after the last": (f"{INPUT}G\nG\nB wins\n", "G\nG\nB wins\n"),
    "a printed list": (f"{INPUT}Output\n['G', 'G', 'B']\n", "['G', 'G', 'B']\n"),
    "a garbled verdict in front": (f"{INPUT}Output\nB!\n{OUTPUT}", "B!\nG\nG\nB\n"),
    "a garbled verdict after": (f"{INPUT}{OUTPUT}B.\n", "G\nG\nB\nB.\n"),
    "a number after": (f"{INPUT}Output\n{OUTPUT}0\n", "G\nG\nB\n0\n"),
    "short, under an unknown button": (f"{INPUT}Salida Copiar\nG\nG\n", "G\nG\n"),
    "a count in front": (f"{INPUT}Output\n3\n{OUTPUT}", "3\nG\nG\nB\n"),
}
