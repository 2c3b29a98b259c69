<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/retrodesk/Retrodesk">
    <file>icons/scalable/apps/org.retrodesk.Retrodesk.svg</file>
  </gresource>
</gresources>
