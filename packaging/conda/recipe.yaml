# See docs/installing.md.
package:
  name: robugs
  version: 0.1.0

source:
  path: ../..

build:
  number: 0
  skip: not linux
  script:
    env:
      ROBUGS_WEB_MODULE: ${{ env.get("ROBUGS_WEB_MODULE") }}
      ROBUGS_CMAKE_ARGS: ${{ env.get("ROBUGS_CMAKE_ARGS", default="") }}
    content:
      # Debian keeps these headers in a folder of their own, by which the source names them.
      - mkdir -p build/include && ln -s "$PREFIX/include" build/include/utf8cpp
      - >-
        cmake -B build -G Ninja $CMAKE_ARGS -DCMAKE_INSTALL_PREFIX="$PREFIX" -DROBUGS_TESTS=OFF
        -DUTF8CPP_INCLUDE_DIR="$PWD/build/include" -DROBUGS_WEB_MODULE="$ROBUGS_WEB_MODULE" $ROBUGS_CMAKE_ARGS
      - cmake --build build --parallel "$CPU_COUNT"
      - cmake --install build

requirements:
  build:
    - ${{ compiler('cxx') }}
    - ${{ stdlib('c') }}
    - cmake >=3.25
    - ninja
  host:
    - qt6-main
    - cli11
    - fmt
    - giflib
    - nlohmann_json
    - tbb-devel
    - tomlplusplus
    - utfcpp
    - if: linux
      then: libgl-devel

tests:
  - script:
      - robugs-cli run $PREFIX/share/robugs/examples/playfields/meadow.pf --ticks 100
      - robugs-cli convert $PREFIX/share/robugs/examples/playfields/meadow.pf meadow.html
      - robugs --export meadow.png $PREFIX/share/robugs/examples/playfields/meadow.pf

about:
  summary: A sandbox for robots built from logic gates
