@echo off
rem Runs gichul from wherever its folder was unpacked. It writes nothing there.
setlocal
if not defined GICHUL_JAR set "GICHUL_JAR=%~dp0..\lib\gichul-program.jar"
if not defined GICHUL_COMMAND set "GICHUL_COMMAND=gichul"
set "JAVA=java.exe"
if defined JAVA_HOME set "JAVA=%JAVA_HOME:"=%\bin\java.exe"
if defined JAVA_HOME (if not exist "%JAVA%" goto no_java) else (where /q java.exe || goto no_java)

rem gichul prints UTF-8. chcp reads from nul, as it would otherwise swallow piped input.
for /f "tokens=2 delims=:." %%p in ('chcp ^<nul') do set "CODE_PAGE=%%p"
chcp 65001 <nul >nul
"%JAVA%" -Xlog:disable -Dsun.misc.unsafe.memory.access=allow -XX:-UsePerfData %GICHUL_JAVA_OPTS% "-Dgichul.command=%GICHUL_COMMAND%" -jar "%GICHUL_JAR%" %*
set "STATUS=%ERRORLEVEL%"
chcp %CODE_PAGE% <nul >nul
exit /b %STATUS%

:no_java
echo gichul: cannot find Java; install a JDK 17 or later 1>&2
exit /b 3
