rootProject.name = "stand-in-sdk"
