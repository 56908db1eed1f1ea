@echo off
rem Starts bachet and opens its page. The browser keeps a homework for one address, so the port stays the same.

cd /d "%~dp0"
if not exist bachet.exe (
  echo Extract the whole zip file first, and then open this file in the new folder.
  goto stop
)
if not defined BACHET_PORT set BACHET_PORT=8080
if not defined RUST_LOG set RUST_LOG=warn

bachet.exe healthcheck 2>nul && goto open
echo Keep this window open while you work. Close it to stop bachet.
start "" /b bachet.exe
for /l %%n in (1,1,10) do (
  timeout /t 1 /nobreak >nul
  bachet.exe healthcheck 2>nul && goto open
)
:stop
pause
exit /b 1

:open
echo bachet is at http://localhost:%BACHET_PORT%/app
start "" "http://localhost:%BACHET_PORT%/app"
