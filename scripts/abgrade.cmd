@echo off
rem Runs abgrade from this clone on Windows, after installing what the subcommand needs.
setlocal
rem The working folder may be a student's, so no program is looked for in it.
set NoDefaultCurrentDirectoryInExePath=1
set "ABGRADE_PYTHON=py -3"
call :try_python
if not errorlevel 1 goto found
set "ABGRADE_PYTHON=python"
call :try_python
if not errorlevel 1 goto found
echo abgrade: Python 3.11 or newer is missing. To get it: winget install Python.Python.3.13 1>&2
exit /b 2

:found
%ABGRADE_PYTHON% -I "%~dp0start_on_windows.py" %*
exit /b %errorlevel%

rem tomllib came with Python 3.11.
:try_python
%ABGRADE_PYTHON% -I -c "import tomllib" >nul 2>nul
exit /b %errorlevel%
