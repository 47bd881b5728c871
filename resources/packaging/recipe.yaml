# The conda package, for the CPU. Its versions follow pixi.toml.
package:
  name: boxwright
  version: ${{ env.get("PIXI_PROJECT_VERSION") }}

source:
  path: ../..

build:
  script:
    - cmake -B build -G Ninja ${CMAKE_ARGS} -DCMAKE_BUILD_TYPE=Release -DCMAKE_PREFIX_PATH=$PREFIX -DCMAKE_INSTALL_PREFIX=$PREFIX
    - cmake --build build --target boxwright --parallel ${CPU_COUNT}
    - cmake --install build --strip
    # Conda's tools make the menu entry from this file, and not from the desktop entry.
    - install -D -m 644 resources/packaging/menu.json $PREFIX/Menu/boxwright.json

requirements:
  build:
    - cxx-compiler 2.*
    - cmake >=3.28,<5
    - ninja 1.*
  host:
    - cli11 2.*
    - ffmpeg 8.*
    - libabseil
    - libarchive 3.8.*
    - onnxruntime-cpp >=1.24,<2 *_cpu
    - libexif 0.6.*
    - libgl-devel 1.*
    - libheif 1.*
    - libopencv 4.13.*
    - libprotobuf 6.*
    - libtiff 4.*
    - libtorch 2.10.* cpu_mkl*
    - nlohmann_json 3.12.*
    - onnx 1.*
    - qt6-main 6.10.*
    - qwt 6.3.* h2e06fe7_5
    - simdjson 4.*
    - yaml-cpp 0.8.*
  run:
    - libgcc >=15
    - libstdcxx >=15
    - libtorch 2.10.* cpu_mkl*
    - qwt 6.3.* h2e06fe7_5

tests:
  - script:
      - boxwright sample project --images 12
      - boxwright train project --size 96 --epochs 1
      - boxwright export-model project model.onnx

about:
  summary: "A desktop studio for object detection: label, train YOLO, review, repeat."
  license: MIT
  license_file: LICENSE
