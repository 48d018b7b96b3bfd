name: Release

on:
  push:
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

jobs:
  desktop:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(node -p "require('./package.json').version")"
      - run: npm ci
      - run: npx install-electron
      - run: npm run build
      - name: Let Chromium's sandbox start
        if: runner.os == 'Linux'
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - name: Run the app
        run: ${{ runner.os == 'Linux' && 'xvfb-run' || '' }} npm run test:e2e -- e2e/desktop.spec.ts
        env:
          # Without a binary the test then fails, where it would otherwise skip.
          REQUIRE_ELECTRON: '1'
      - name: Package
        # electron-builder would take an empty CSC_LINK for the name of a file.
        run: |
          [ -n "$CSC_LINK" ] || unset CSC_LINK CSC_KEY_PASSWORD
          npm run desktop:package
        env:
          PRESSHAUS_UPDATE_URL: ${{ vars.PRESSHAUS_UPDATE_URL }}
          CSC_LINK: ${{ secrets[format('{0}_CERTIFICATE', runner.os)] }}
          CSC_KEY_PASSWORD: ${{ secrets[format('{0}_CERTIFICATE_PASSWORD', runner.os)] }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_APP_SPECIFIC_PASSWORD: ${{ secrets.APPLE_APP_SPECIFIC_PASSWORD }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
      - uses: actions/upload-artifact@v4
        with:
          name: installers-${{ runner.os }}
          path: |
            release/Presshaus-*
            release/latest*.yml
          if-no-files-found: error

  draft:
    if: github.ref_type == 'tag'
    needs: desktop
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: release
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" release/* --draft --title "Presshaus $GITHUB_REF_NAME"
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
