/** @type {Record<string, { name: string, mode: string, file: string, starter?: string }>} */
export const LANGUAGES = {
  cpp: { name: "C++", mode: "text/x-c++src", file: "main.cpp", starter: "cpp" },
  c: { name: "C", mode: "text/x-csrc", file: "main.c" },
  java: { name: "Java", mode: "text/x-java", file: "Main.java", starter: "java" },
  python: { name: "Python", mode: "text/x-python", file: "main.py", starter: "python" },
  pypy: { name: "PyPy", mode: "text/x-python", file: "main.py", starter: "python" },
};

/** @type {[string, RegExp][]} */
const SIGNS = [
  ["java", /\bstatic\s+void\s+main\s*\(\s*(final\s+)?String/],
  ["cpp", /^\s*#\s*include\s*<(iostream|bits\/stdc\+\+\.h|cstdio|vector|algorithm)>/m],
  ["python", /^[^;{}#/]*\b(input\(\)|sys\.stdin)[^;{}]*$/m],
];

/**
 * Guesses the language of pasted code, only to offer a switch.
 * @param {string} code
 */
export function likelyLanguage(code) {
  return SIGNS.find(([, sign]) => code.split("\n", 500).some((line) => sign.test(line.slice(0, 200))))?.[0];
}
