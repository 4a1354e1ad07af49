@echo off
rem Starts the easel command. Launcher.java builds whatever is missing or stale.
setlocal
set "checkout=%~dp0"
set "sources=tools\cli\src\main\java\easel\launcher"
rem Installers often put an old java.exe first on the PATH, but only a JDK has javac.exe.
set "jdkBin="
for %%c in (javac.exe) do set "jdkBin=%%~dp$PATH:c"
if defined JAVA_HOME set "jdkBin=%JAVA_HOME%\bin\"
set "java=%jdkBin%java"
rem The first option is new in Java 17, and only a JDK has the module.
set "jdkTest=--enable-native-access=ALL-UNNAMED --add-modules jdk.compiler -version"
rem See CmdArguments.java.
set EASEL_TYPED=%*

set "builds=%checkout%target\launcher"
set "build=none"
if exist "%builds%\current" set /p build=<"%builds%\current"
if not exist "%builds%\%build%\easel.jar" goto fresh
set "options=%builds%\%build%\options"
if exist "%options%-%~1" set "options=%options%-%~1"
"%java%" "@%options%" -jar "%builds%\%build%\easel.jar" "%checkout%." %*
set status=%errorlevel%
if %status% equ 0 exit /b 0
rem If Java itself did not start, say why.
"%java%" "@%options%" %jdkTest% >nul 2>&1
if %errorlevel% neq 0 call :findObstacle
exit /b %status%

:fresh
call :findObstacle
if %errorlevel% neq 0 exit /b 1
"%java%" "%checkout%%sources%\Launcher.java" "%checkout%." %*
exit /b %errorlevel%

:findObstacle
"%java%" %jdkTest% >nul 2>&1
if %errorlevel% neq 0 goto noJdk
pushd "%checkout%"
"%java%" "%sources%\CodePage.java"
set obstacle=%errorlevel%
popd
exit /b %obstacle%

:noJdk
echo Easel needs a JDK, version 17 or newer, on the PATH or in JAVA_HOME. It tried "%java%", which says: 1>&2
"%java%" -version
echo Try: install such a JDK, and set JAVA_HOME to its folder. 1>&2
exit /b 1
