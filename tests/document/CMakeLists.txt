find_package(rapidcheck REQUIRED)

tenon_add_tests(document SANITIZED
    SOURCES LargeFileTests.cpp DocumentTests.cpp EditPropertyTests.cpp EditTests.cpp UpgradeTests.cpp XmlTests.cpp
        DiffTests.cpp MergeConflictTests.cpp MergePropertyTests.cpp MergeTests.cpp SceneModel.cpp
    LIBRARIES tenon_document rapidcheck)
