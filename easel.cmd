@echo off
rem Starts the easel command. Launcher.java builds whatever is missing or stale.
setlocal
set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java"
set "builds=%~dp0target\launcher"
set "build=none"
if exist "%builds%\current" set /p build=<"%builds%\current"
if not exist "%builds%\%build%\easel.jar" goto fresh
"%java%" "@%builds%\%build%\options" -jar "%builds%\%build%\easel.jar" "%~dp0." %*
goto done
:fresh
"%java%" "%~dp0tools\cli\src\main\java\easel\launcher\Launcher.java" "%~dp0." %*
:done
if %errorlevel% equ 9009 echo Easel needs a JDK, 17 or newer, on the PATH or in JAVA_HOME. 1>&2
exit /b %errorlevel%
