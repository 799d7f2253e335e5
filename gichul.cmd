@echo off
rem Builds gichul if it is missing or stale, then runs it.
setlocal
set "BUILT=%~dp0target\launcher"
set "GICHUL_JAR=%BUILT%\lib\gichul-program.jar"
set "GICHUL_COMMAND=.\gichul.cmd"

rem The build keeps a copy of its sources. With /L, robocopy only tells whether they differ.
if not exist "%GICHUL_JAR%" goto build
fc /b "%~dp0pom.xml" "%BUILT%\pom.xml" <nul >nul 2>&1 || goto build
robocopy "%~dp0src\main" "%BUILT%\sources" /MIR /L <nul >nul
if errorlevel 1 goto build
goto run

:build
where /q mvn || goto no_maven
echo gichul: building; the first time downloads libraries 1>&2
if exist "%BUILT%" rmdir /s /q "%BUILT%"
robocopy "%~dp0src\main" "%BUILT%\sources" /MIR <nul >nul
pushd "%~dp0"
call mvn -B -q -Dquick -Dmaven.test.skip -Doutput=target/launcher package <nul 1>&2
set "STATUS=%ERRORLEVEL%"
popd
if not "%STATUS%"=="0" goto failed
copy /y "%~dp0pom.xml" "%BUILT%\pom.xml" <nul >nul

:run
rem Without `call`, which would expand the arguments a second time. The other script ends the run.
"%~dp0src\package\bin\gichul.cmd" %*

:no_maven
echo gichul: building needs Maven (mvn) on the PATH 1>&2
exit /b 3

:failed
echo gichul: the build failed; it needs a JDK 17 or later 1>&2
exit /b 3
