@echo off
rem With no arguments, as after a double-click, this serves Pipsum and opens it in the browser.
rem No brackets are used below, because a folder named like "pipsum (1)" would close them.
if not exist "%~dp0APP_FOLDER\bin\pipsum.js" goto packed
if "%~1"=="" goto open
"%~dp0node\node.exe" "%~dp0APP_FOLDER\bin\pipsum.js" %*
exit /b %errorlevel%

:open
title Pipsum
rem The web server writes UTF-8, and its messages can name a folder with accents.
chcp 65001 >nul
"%~dp0node\node.exe" "%~dp0APP_FOLDER\bin\pipsum.js" open
if not errorlevel 1 exit /b 0
goto failed

:packed
echo Pipsum is still inside its zip file. Right-click that file, choose "Extract All",
echo and then double-click pipsum in the new folder.

:failed
rem The window would otherwise close before anyone had read why.
pause
exit /b 1
