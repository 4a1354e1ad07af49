# Tests every push and pull request, and publishes the course site from the default branch. See docs/teaching/site.md.
name: Test and publish

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    # On Debian, .ci/run installs Mesa, Chromium and whatever else the tests need.
    container: debian:12
    timeout-minutes: 60
    steps:
      - name: Install a JDK and Maven
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends ca-certificates git maven openjdk-17-jdk-headless
      - uses: actions/checkout@v7
      - uses: actions/cache@v5
        with:
          path: /root/.m2/repository
          key: maven-${{ hashFiles('**/pom.xml') }}
          restore-keys: maven-
      - name: Test
        run: |
          # The folder belongs to another user than the container's.
          git config --global --add safe.directory "*"
          .ci/run
      - name: Build the site
        # A student's broken scene gives status 1 and a site without it, which is still worth publishing.
        run: |
          if ! ./easel web -o target/site; then
            test -f target/site/index.html
            echo "::warning::The site lacks some scenes. The log of this step says why."
          fi
      - uses: actions/upload-pages-artifact@v5
        with:
          path: target/site

  publish:
    if: github.event_name != 'pull_request' && github.ref_name == github.event.repository.default_branch
    needs: build
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - uses: actions/deploy-pages@v5
        id: pages
