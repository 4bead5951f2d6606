<?xml version="1.0" encoding="utf-8"?>
<!-- Made from app/art/launcher by `cargo xtask icons`. -->
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    xmlns:aapt="http://schemas.android.com/aapt"
    xmlns:tools="http://schemas.android.com/tools" tools:ignore="VectorPath"
    android:width="108dp" android:height="108dp"
    android:viewportWidth="108" android:viewportHeight="108">
    <path android:pathData="M0,0L108,0L108,108L0,108Z">
        <aapt:attr name="android:fillColor">
            <gradient android:type="radial" android:centerX="54" android:centerY="48" android:gradientRadius="62">
                <item android:offset="0" android:color="#FFB3261E" />
                <item android:offset="0.55" android:color="#FF861618" />
                <item android:offset="1" android:color="#FF540C12" />
            </gradient>
        </aapt:attr>
    </path>
    <path android:pathData="M0,54L108,54M54,0L54,108M0,0L108,108M108,0L0,108M27,0L27,108M81,0L81,108M0,27L108,27M0,81L108,81M54,0L108,54L54,108L0,54Z" android:strokeWidth="1" android:strokeLineCap="round" android:strokeLineJoin="round" android:strokeColor="#8CE6BA5E" />
</vector>
