<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/retrodesk/Retrodesk/hp41">
    <file>find-dialog.ui</file>
    <file>menus.ui</file>
    <file>modules-dialog.ui</file>
    <file>program-page.ui</file>
    <file>style.css</file>
    <file>tape-page.ui</file>
  </gresource>
</gresources>
