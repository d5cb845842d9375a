@echo off
rem Double-click this on Windows.
setlocal
rem Unlike cd, pushd also works in a network folder.
pushd "%~dp0"
if not exist run goto packed
set "NEW_ENOUGH=import sys; sys.exit(sys.version_info < (3, 11))"
rem Without -3, py follows the first line of the script, which can lead to the Store.
set "PYTHON=py -3"
%PYTHON% -c "%NEW_ENOUGH%" >nul 2>nul
if %errorlevel%==0 goto start
set "PYTHON=python"
%PYTHON% -c "%NEW_ENOUGH%" >nul 2>nul
if %errorlevel%==0 goto start
echo Bunco needs Python 3.11 or newer. Install it, then double-click this file again.
echo Bunco trenger Python 3.11 eller nyere. Installer det, og dobbeltklikk denne filen igjen.
echo https://www.python.org/downloads/
set RESULT=1
goto end

:packed
echo Unpack the whole zip file first, then double-click this file in the new folder.
echo Pakk ut hele zip-filen, og dobbeltklikk denne filen i den nye mappen.
set RESULT=1
goto end

:start
%PYTHON% run %*
set RESULT=%errorlevel%

:end
popd
pause
exit /b %RESULT%
