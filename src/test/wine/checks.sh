# shellcheck shell=bash
# What a learner does on Windows, and what must come of it. Each check is a function that stops at its first failure.
# shellcheck disable=SC2154 # windows.sh sets the variables
# shellcheck disable=SC2034 # run reads this list
checks=(
    names_what_to_install finds_tools_off_the_path solves traces writes_to_a_console
    judges_cpp judges_java judges_python measures_memory ends_orphans widens_long finds_a_bad_index
    spares_cpp17_on_an_old_gcc replays_a_counterexample saves_starters_that_compile
    fixes_cpp fixes_java fixes_python judges_an_own_problem keeps_a_history moves_the_store
    admits_that_it_cannot_confine asks_before_running_a_folder watches
    serves_on_a_double_click refuses_to_start_without_java leaves_nothing_behind
)

# expect STATUS LINE...: types the lines, of which the last must end with that exit code.
expect() {
    echo "> ${*:2}"
    local status=0
    typed "${@:2}" || status=$?
    [ "$status" = "$1" ] || ! echo "the exit code is $status, not $1"
}

# shows FILE TEXT...
shows() {
    local text
    for text in "${@:2}"; do
        grep -qF -- "$text" "$1" || ! echo "$1 lacks: $text" || return
    done
}

# holds CONDITION: tests the JSON that was printed last, with jq.
holds() {
    jq -se "last | $1" "$work/out" >/dev/null || ! echo "this does not hold: $1"
}

# judged FILE STATUS CONDITION [OPTION...]
judged() {
    expect "$2" "gichul judge 퇴사 $1 --json ${*:4}"
    holds "$3"
}

# wait_until COMMAND...: tries the command once a second, for two minutes at most.
wait_until() {
    for _ in {1..120}; do
        ! "$@" || return 0
        sleep 1
    done
    return 1
}

# The output of a function that is piped into in_console is typed on the keyboard. After Ctrl-C, cmd asks whether to stop.
press_ctrl_c() {
    printf '\003'
    sleep 5
    printf 'Y\r'
}

names_what_to_install() {
    remove_python_and_mingw
    trap install_python_and_mingw EXIT
    expect 0 'gichul doctor'
    shows "$work/out" 'C++를 사용한 데스크톱 개발' 'Python 3을 설치하세요' '다운로드 (1)\gichul\runtime\bin\javac.exe'
    test "$(grep -cw apt "$work/out")" = 0
    expect 3 'gichul judge 퇴사 right\answer.py'
    shows "$work/err" 'Python 3을 설치하세요'
}

finds_tools_off_the_path() {
    expect 0 'set JAVA_HOME=C:\no such jdk' 'gichul doctor'
    shows "$work/out" 'C:\mingw64\bin\g++.exe' 'C:\Program Files\Python311\python.exe' 'C++17을 지원하지 않습니다'
}

solves() {
    iconv -t UTF-16 examples/resignation.txt >"$solutions/예제 입력.txt"
    expect 0 'gichul solve 퇴사 "예제 입력.txt"'
    test "$(cat "$work/out")" = 85
    expect 0 'gichul solve 14501 < examples\resignation.txt'
    test "$(cat "$work/out")" = 85
    expect 0 'gichul explain 감시 examples\surveillance.txt --out "감시 그림.svg"'
    shows "$solutions/감시 그림.svg" '<svg'
}

traces() {
    expect 0 'gichul trace fine-dust examples\fine-dust.txt --json'
    holds '.step > 1 and (.state | length) > 0'
    expect 0 'gichul show 감시 --task'
    shows "$work/out" 감시 입력 '─'
}

writes_to_a_console() {
    in_console 'echo before' 'call gichul explain 감시 examples\surveillance.txt' chcp </dev/null
    shows "$work/out" before 사각 949
    test "$(grep -c '65001\|???' "$work/out")" = 0
}

# judges EXTENSION LINE_OF_THE_CRASH
judges() {
    judged "right\\answer.$1" 0 '.verdict == "AC" and .cases > 100 and .slowest.peakKilobytes > 0'
    judged "wrong\\answer.$1" 1 '.verdict == "WA" and .diagnosis.id == "last-day-unused" and .counterexample.input == "1\n1 1\n"'
    judged "wrong\\crash.$1" 1 ".verdict == \"RE\" and .error.line == $2"
    judged "wrong\\endless.$1" 1 '.verdict == "TLE"'
}

judges_cpp() {
    judges cpp 6
}

judges_java() {
    judges java 4
    judged 'wrong\recursion.java' 1 '.verdict == "RE" and (.error | tostring | contains("StackOverflowError"))'
}

judges_python() {
    judges py 2
}

measures_memory() {
    judged 'wrong\memory.cpp' 1 '.verdict == "MLE"' --input 'examples\resignation.txt'
}

ends_orphans() {
    judged 'wrong\orphan.py' 1 '.verdict == "WA"' --input 'examples\resignation.txt'
    expect 0 'wmic process get name'
    iconv -c -f UTF-16 -t UTF-8 "$work/out" >"$work/processes"
    shows "$work/processes" wmic.exe
    test "$(grep -c python "$work/processes")" = 0
}

widens_long() {
    judged 'right\long.cpp' 0 '.verdict == "AC" and [.warnings[].id] == ["narrow-long"]' --input 'examples\resignation.txt'
}

finds_a_bad_index() {
    judged 'wrong\index.cpp' 1 'any(.warnings[]; .id == "out-of-bounds" and .line == 10)' --input 'examples\resignation.txt'
}

spares_cpp17_on_an_old_gcc() {
    expect 3 'gichul judge 퇴사 right\cpp17.cpp'
    shows "$work/err" '판정하지 않았습니다' MSYS2
}

replays_a_counterexample() {
    cp "$solutions/wrong/answer.py" "$solutions/내 답 (2).py"
    expect 1 'gichul judge 퇴사 "내 답 (2).py" --save "반례 1.txt" --report 보고서.html'
    shows "$solutions/보고서.html" 틀렸습니다
    local judging tracing
    judging=$(grep '^ *gichul judge' "$work/out")
    tracing=$(grep '^ *gichul trace' "$work/out")
    expect 1 "$judging --json"
    holds '.verdict == "WA" and .counterexample.input == "1\n1 1\n"'
    expect 0 "$tracing"
}

saves_starters_that_compile() {
    expect 0 'gichul template 감시 java --out Main.java'
    expect 0 "\"$user\\다운로드 (1)\\gichul\\runtime\\bin\\javac\" Main.java"
    test ! -s "$work/err"
    expect 0 'gichul template 감시 cpp --out 감시.cpp'
    shows "$solutions/감시.cpp" $'\xef\xbb\xbf// 감시' $'\r'
    expect 1 'gichul judge 감시 감시.cpp --input examples\surveillance.txt --json'
    holds '.verdict == "WA"'
}

# fixes EXTENSION LINE: Wine starts a process slowly, so four cases stand in for the hundreds that check a fix.
fixes() {
    expect 1 "gichul judge wrong\\answer.$1 --cases cases --fix --json"
    holds ".verdict == \"WA\" and .fix.lines == [$2]"
}

fixes_cpp() {
    fixes cpp 11
}

fixes_java() {
    fixes java 14
    ls "$drive/users/홍 길동/AppData/Local/gichul/compiled"/javac-*/javac.jsa
}

fixes_python() {
    fixes py 8
}

judges_an_own_problem() {
    expect 1 'gichul judge examples\islands examples\wrong\Islands.java --no-sandbox --json'
    holds '.verdict == "WA" and (.counterexample.input | length) < 40'
}

keeps_a_history() {
    judged 'wrong\crash.py' 1 '.verdict == "RE"'
    expect 0 'gichul history 퇴사 --json'
    holds '.problem == "resignation" and .verdict == "RE" and .code == "best = [0]\nprint(best[1])\n"'
    test -s "$drive/users/홍 길동/AppData/Local/gichul/gichul.db"
}

moves_the_store() {
    judged 'wrong\crash.py' 1 '.verdict == "RE"'
    expect 0 'gichul history --backup "내 기록.db"'
    expect 0 "set \"GICHUL_HOME=$user\\새 컴퓨터\"" 'call gichul history --restore "내 기록.db"' 'gichul history --json'
    sed -i '/^{/!d' "$work/out"
    holds '.verdict == "RE" and .code == "best = [0]\nprint(best[1])\n"'
    test -s "$drive/users/홍 길동/새 컴퓨터/gichul.db"
}

# Wine enforces no level of integrity. So the intruder does write its file, and gichul must not claim otherwise.
admits_that_it_cannot_confine() {
    expect 0 'gichul doctor'
    shows "$work/out" '격리되지 않음'
    rm -f "$drive/intruded.txt"
    expect 1 'set SECRET_OF_THE_USER=seen' 'gichul judge 퇴사 wrong\intruder.py --input examples\resignation.txt --json'
    holds '.confined == false and (.counterexample.actual | startswith("unseen"))'
    test -e "$drive/intruded.txt"
    expect 3 'gichul judge 퇴사 wrong\intruder.py --sandbox'
    shows "$work/err" Linux
}

# answer_the_question KEY
answer_the_question() {
    wait_until grep -qF '[y/N]' "$work/out"
    printf '%s\r' "$1"
    wait_until grep -qF finished "$work/out"
}

asks_before_running_a_folder() {
    local command='gichul judge 퇴사 스터디 --input examples\resignation.txt'
    mkdir -p "$solutions/스터디"
    cp "$solutions/wrong/intruder.py" "$solutions/스터디/14501.py"
    rm -f "$drive/intruded.txt"
    expect 3 "$command"
    shows "$work/err" --no-sandbox
    answer_the_question n | in_console "call $command" 'echo finished' || true
    shows "$work/out" '[y/N]'
    test ! -e "$drive/intruded.txt"
    : >"$work/out"
    answer_the_question y | in_console "call $command" 'echo finished' || true
    test -e "$drive/intruded.txt"
}

# save_by_renaming FILE
save_by_renaming() {
    cp "$solutions/$1" "$solutions/내 답.tmp"
    mv "$solutions/내 답.tmp" "$solutions/내 답.java"
}

# The endless program is replaced while it is being judged, so it must leave no result.
save_twice() {
    trap press_ctrl_c EXIT
    wait_until grep -qs '"verdict":"WA"' "$solutions/watched.json"
    save_by_renaming wrong/endless.java
    sleep 2
    save_by_renaming right/answer.java
    wait_until grep -qs '"verdict":"AC"' "$solutions/watched.json"
}

watches() {
    rm -f "$solutions/watched.json"
    save_by_renaming wrong/answer.java
    save_twice | in_console 'gichul judge 퇴사 "내 답.java" --watch --json >watched.json' || true
    cp "$solutions/watched.json" "$work/out"
    test "$(jq -sc 'map(.verdict)' "$work/out")" = '["WA","AC"]'
    holds 'any(.earlier[]; .input == "1\n1 1\n" and .verdict == "AC")'
    expect 0 'gichul history 퇴사 --json'
    test "$(jq -sc '.[-2:] | map(.verdict)' "$work/out")" = '["WA","AC"]'
}

use_the_page() {
    trap press_ctrl_c EXIT
    wait_until test -s "$work/opened"
    local page
    page=$(curl -sS --noproxy '*' -L -o "$work/page.html" -w '%{url_effective}' "$(cat "$work/opened")")
    curl -sS --noproxy '*' -H "X-Gichul-Token: ${page#*token=}" --data-binary @src/test/wine/programs/wrong/answer.java \
        "${page%%/\?*}/api/judge?problem=resignation&language=java&name=Main.java&lang=ko" >"$work/reply"
}

serves_on_a_double_click() {
    rm -f "$work/opened" "$work/page.html" "$work/reply"
    use_the_page | in_console "\"$user\\다운로드 (1)\\gichul\\start-gichul.cmd\" --port 0" || true
    shows "$work/page.html" '<title>'
    shows "$work/reply" '"verdict":"WA"' last-day-unused
    shows "$work/out" http://127.0.0.1:
}

refuses_to_start_without_java() {
    mv "$downloads/gichul/runtime" "$downloads/away"
    trap 'mv "$downloads/away" "$downloads/gichul/runtime"' EXIT
    expect 3 'gichul list'
    shows "$work/err" 'Java 17'
    test "$(wc -l <"$work/err")" = 1
}

leaves_nothing_behind() {
    judged 'wrong\crash.java' 1 '.verdict == "RE"'
    test -z "$(find "$drive/users/홍 길동/Temp" -name 'gichul*' -print | tee /dev/stderr)"
}
