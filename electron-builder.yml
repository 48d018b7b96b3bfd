# `npm run desktop:package` builds the installers of the system that it runs on. See docs/desktop.md.

# Installed apps are recognised by these two, and their data is found by the name. Neither may ever change.
appId: at.presshaus.desktop
productName: Presshaus

artifactName: Presshaus-${version}-${os}-${arch}.${ext}
icon: desktop/renderer/public/icon-512.png
directories:
  output: release

# The bundles hold all that they need, so no source and no package goes in.
files:
  - dist/desktop/main.mjs
  - dist/desktop/preload.cjs
  - dist/renderer/**
  - '!dist/renderer/service-worker.js'
  - LICENSE
beforeBuild: ./scripts/without-node-modules.mjs
extraMetadata:
  productName: Presshaus
  main: dist/desktop/main.mjs
  author: { name: Presshaus }
  desktopName: presshaus.desktop
asar: true
electronLanguages: [de, en, en-US, en-GB]

# The binary runs only our archive, and cannot be turned into a Node.js that reads the keyring in the app's name.
electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  enableCookieEncryption: true
  grantFileProtocolExtraPrivileges: false
  resetAdHocDarwinSignature: true

# The packaging script puts the address from PRESSHAUS_UPDATE_URL here. Null keeps electron-builder from guessing one.
publish: null

win:
  target: nsis
nsis:
  oneClick: true
  perMachine: false
  installerLanguages: [de_DE, en_US]
  # Unsent work exists nowhere else.
  deleteAppDataOnUninstall: false

mac:
  category: public.app-category.business
  # The updater takes the zip.
  target:
    - { target: dmg, arch: universal }
    - { target: zip, arch: universal }
  extendInfo:
    NSLocalNetworkUsageDescription: Presshaus verbindet sich mit dem Server Ihres Weinguts.

linux:
  category: Office
  executableName: presshaus-desktop
  syncDesktopName: true
  maintainer: Presshaus
  target: [AppImage, deb]
