# Runs the main commands on Windows and macOS, from a fresh clone. See docs/platforms.md.
name: Windows and macOS

# These runners cost more than Linux's, so a student's own scene does not start them.
on:
  push:
    paths-ignore: ["samples/students/**", "course-notes/**", "docs/**"]
  pull_request:
    paths-ignore: ["samples/students/**", "course-notes/**", "docs/**"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  windows:
    runs-on: windows-latest
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        java: [17, 25]
    env:
      GALLIUM_DRIVER: llvmpipe
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: ${{ matrix.java }}
          cache: maven
      - name: Put Mesa's software renderer beside java.exe
        # The runner has no GPU, and Windows' own renderer has only OpenGL 1.1.
        shell: bash
        working-directory: ${{ runner.temp }}
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          gh release download 24.3.4 --repo pal1000/mesa-dist-win --pattern mesa3d-24.3.4-release-msvc.7z --output mesa.7z
          echo "7ebc711ad1896ac88ab21e142f1017f8ff035f0f342bdb72fbb5e2eb881ba363 mesa.7z" | sha256sum --check
          7z x -omesa mesa.7z
          cp mesa/x64/{opengl32,libgallium_wgl,libglapi}.dll "$(cygpath "$JAVA_HOME")/bin"
      # PowerShell fails a step only for its last command, so each has a step of its own.
      - run: .\easel doctor
      - run: .\easel run rotating-cubes --frames 20
      - run: .\easel new "~/mi escena"
      - run: .\easel web "~/mi escena" -o target/demo
      - name: Compare every sample with its reference picture
        run: .\easel check --backend desktop
      - run: .\easel new "~/my boats" --project
      - run: mvn -B -f "$HOME/my boats/pom.xml" test
      - name: Start from Git Bash
        shell: bash
        run: ./easel list

  macos:
    runs-on: macos-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 21
          cache: maven
      # The runner has no GPU, and GLFW refuses Apple's software renderer. So nothing is drawn, and pages get no poster.
      - run: ./easel list
      - run: ./easel new "$HOME/ma scène"
      - run: ./easel web "$HOME/ma scène" -o target/demo
      - name: Publish a scene with a model and textures
        run: ./easel web model-loading -o target/model
      - run: ./easel new "$HOME/my boats" --project
      - run: mvn -B -f "$HOME/my boats/pom.xml" compile
