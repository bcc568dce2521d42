nqlab_library(support encoding.cpp files.cpp interrupt.cpp process.cpp sha256.cpp text.cpp
    USES Iconv::Iconv Threads::Threads)
