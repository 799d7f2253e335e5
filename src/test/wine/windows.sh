# shellcheck shell=bash
# Sets up a Korean Windows under Wine, in $work, and runs commands in it. It has no Java but the one in gichul's zip.

work=${work:?}
export WINEPREFIX=$work/windows WINEDEBUG=-all
# Nothing may open a window, and the zip's own Visual C++ library must be used instead of Wine's.
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe=;msvcp140,vcruntime140,vcruntime140_1=n,b'
unset DISPLAY WAYLAND_DISPLAY JAVA_HOME GICHUL_HOME GICHUL_CPP GICHUL_C GICHUL_PYTHON XDG_CACHE_HOME NO_COLOR

drive=$WINEPREFIX/drive_c
user='C:\users\홍 길동'
downloads="$drive/users/홍 길동/다운로드 (1)"
solutions="$drive/users/홍 길동/내 풀이"

# Debian's wine command complains on standard error where 32-bit Wine is missing.
wine=/usr/lib/wine/wine64
wineserver=/usr/lib/wine/wineserver

install_tools() {
    local packages=(wine wine64 wine64-preloader locales gcc jq curl zip unzip bsdutils)
    if ! dpkg -s "${packages[@]}" >/dev/null 2>&1; then
        local as_root=()
        [ "$(id -u)" = 0 ] || as_root=(sudo)
        "${as_root[@]}" apt-get update -qq
        "${as_root[@]}" apt-get install -y -qq --no-install-recommends "${packages[@]}" >/dev/null
    fi
    local conda=(micromamba create -y -q --override-channels -c conda-forge --platform win-64)
    [ -f "$work/python/python.exe" ] || "${conda[@]}" -p "$work/python" python=3.11
    [ -d "$work/gcc/Library/mingw-w64" ] || "${conda[@]}" -p "$work/gcc" m2w64-gcc

    # Wine takes its language and its code page, 949, from this locale.
    mkdir -p "$work/locale"
    localedef -i ko_KR -f UTF-8 "$work/locale/ko_KR.UTF-8"
    gcc -shared -fPIC -o "$work/fixed-times.so" src/test/wine/fixed-times.c
}

# in_korean COMMAND...
in_korean() {
    LOCPATH=$work/locale LC_ALL=ko_KR.UTF-8 LD_PRELOAD=$work/fixed-times.so "$@"
}

# new_windows ZIP
new_windows() {
    [ ! -d "$WINEPREFIX" ] || $wineserver --wait
    rm -rf "$WINEPREFIX"
    {
        in_korean $wine wineboot --init
        in_korean $wine winecfg -v win10
        for variable in TEMP TMP; do
            in_korean $wine reg add 'HKCU\Environment' /v $variable /d "$user\\Temp" /f
        done
        in_korean $wine reg add 'HKCU\Software\Wine\WineBrowser' /v Browsers /d "$work/browser" /f
        $wineserver --wait
    } </dev/null >"$work/setup.log" 2>&1
    # The browser only notes the address that it is given.
    printf '#!/bin/sh\necho "$@" >"%s"\n' "$work/opened" >"$work/browser"
    chmod +x "$work/browser"
    mkdir -p "$drive/users/홍 길동/Temp" "$downloads" "$solutions"
    unzip -q "$1" -d "$downloads"
    mv "$downloads"/gichul-* "$downloads/gichul"
    cp -r src/test/wine/programs/* examples "$solutions"
}

# Neither goes on the PATH, as with the defaults of their installers.
install_python_and_mingw() {
    ln -s "$work/python" "$drive/Program Files/Python311"
    ln -s "$work/gcc/Library/mingw-w64" "$drive/mingw64"
}

remove_python_and_mingw() {
    rm "$drive/Program Files/Python311" "$drive/mingw64"
}

# Wine sets LOCALAPPDATA from the Linux user's name, so each batch file starts by setting it anew.
write_batch_file() {
    printf '%s\r\n' '@echo off' "set \"LOCALAPPDATA=$user\\AppData\\Local\"" "set \"APPDATA=$user\\AppData\\Roaming\"" \
        "set \"PATH=%PATH%;$user\\다운로드 (1)\\gichul\\bin\"" "cd /d \"$user\\내 풀이\"" "$@" |
        iconv -f UTF-8 -t CP949 >"$drive/typed.cmd"
}

# typed LINE...: runs the lines in cmd, in the folder of solutions. What they print goes to $work/out and $work/err.
typed() {
    write_batch_file "$@"
    in_korean timeout 900 $wine cmd /c 'C:\typed.cmd' </dev/null >"$work/out" 2>"$work/err"
}

# in_console LINE...: runs the lines in a console, whose keys are standard input and whose screen goes to $work/out.
in_console() {
    write_batch_file "$@"
    in_korean timeout 900 script -qec "stty columns 120 rows 200; $wine cmd /c 'C:\\typed.cmd'" /dev/null >"$work/out" 2>"$work/err"
}
