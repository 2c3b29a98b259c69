<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/retrodesk/Retrodesk/zot">
    <file>new-maze.ui</file>
    <file>style.css</file>
  </gresource>
</gresources>
