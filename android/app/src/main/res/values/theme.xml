<?xml version="1.0" encoding="utf-8"?>
<resources>
    <!-- Seen only until the first frame, after which the core's palette takes over. -->
    <style name="Theme.BaghChal" parent="android:Theme.Material.Light.NoActionBar">
        <item name="android:windowBackground">@color/launch_background</item>
    </style>

    <color name="launch_background">#FBF5EA</color>
</resources>
