@echo off
rem Opens the page on a double click. The window must stay open, and closing it ends gichul.
rem make-zips saves this file in code page 949, since a double click inside the zip unpacks no other file.
title gichul
if not exist "%~dp0bin\gichul.cmd" goto still_zipped
call "%~dp0bin\gichul.cmd" serve %*
if "%ERRORLEVEL%"=="0" exit /b 0
if "%ERRORLEVEL%"=="130" exit /b 130
pause
exit /b 3

:still_zipped
echo 먼저 압축을 푸세요. zip 파일을 오른쪽 클릭해 [압축 풀기]를 고른 뒤, 풀린 폴더에서 다시 실행하세요.
echo Unpack the zip first: right-click it, choose Extract All, and start this file in the new folder.
pause
exit /b 3
