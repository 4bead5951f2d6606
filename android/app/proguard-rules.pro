# JNA finds classes, fields and methods by name: its own from C, and the bindings' by reflection.
-keep class com.sun.jna.** { *; }
-keep class * extends com.sun.jna.** { *; }
-keep class uniffi.** { *; }
-keepattributes RuntimeVisibleAnnotations,InnerClasses,EnclosingMethod,Signature

# JNA's desktop code, never reached on Android.
-dontwarn java.awt.**

# Named by hidden members of the stand-in SDK.
-dontwarn com.android.**
