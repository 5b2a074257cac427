c_stdlib:
  - if: linux
    then: sysroot
c_stdlib_version:
  - if: linux
    then: "2.34"
cxx_compiler_version:
  - if: linux
    then: "14"
