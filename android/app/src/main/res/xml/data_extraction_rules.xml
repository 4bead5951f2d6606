<?xml version="1.0" encoding="utf-8"?>
<!-- Android 12 and later. Saved games and settings are all that the app writes. -->
<data-extraction-rules>
    <cloud-backup>
        <include domain="file" path="." />
    </cloud-backup>
    <device-transfer>
        <include domain="file" path="." />
    </device-transfer>
</data-extraction-rules>
