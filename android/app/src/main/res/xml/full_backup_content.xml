<?xml version="1.0" encoding="utf-8"?>
<!-- Android 11 and earlier. -->
<full-backup-content>
    <include domain="file" path="." />
</full-backup-content>
