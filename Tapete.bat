@echo off
rem Double-click on Windows to open the table. Keep to ASCII: consoles differ in their code page.
setlocal
title Tapete
pushd "%~dp0"

rem Without Python, "python" is a stub that points to the Store, so each one is tried first.
for %%P in ("py -3" "python" "python3") do (
    call %%~P -c "import sys; sys.exit(sys.version_info < (3, 11))" >nul 2>nul && (
        set "TAPETE_PYTHON=%%~P"
        goto serve
    )
)

echo Tapete necesita Python 3.11 o posterior.
echo Puedes instalarlo desde https://www.python.org/downloads/ y volver a abrir este archivo.
echo.
echo Tapete needs Python 3.11 or later.
echo Install it from https://www.python.org/downloads/ and open this file again.
goto failed

:serve
call %TAPETE_PYTHON% scripts\serve %* && exit /b 0

:failed
echo.
pause
exit /b 1
