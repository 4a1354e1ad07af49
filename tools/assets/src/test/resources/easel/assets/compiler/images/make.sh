#!/bin/sh
# Makes this folder's files, with libwebp's tools (1.2.4) and basisu (1.16.3). ImageFormatsTest has the same formula.
set -e
python3 -c '
import sys
pixels = bytes(v for y in range(10) for x in range(18) for v in (40 + 8 * x, 60 + 10 * y, 90, 255 - 5 * x - 9 * y))
sys.stdout.buffer.write(b"P7\nWIDTH 18\nHEIGHT 10\nDEPTH 4\nMAXVAL 255\nTUPLTYPE RGB_ALPHA\nENDHDR\n" + pixels)' > ramp.pam
cwebp -lossless ramp.pam -o lossless.webp
cwebp -q 95 -alpha_filter best ramp.pam -o lossy.webp
cwebp -q 95 -noalpha ramp.pam -o opaque.webp
webpmux -frame lossless.webp +100+2+4 -frame lossy.webp +100+0+0 -o animated.webp
dwebp lossless.webp -o ramp.png
basisu -q 255 -mipmap ramp.png -output_file etc1s.basis
basisu -uastc -y_flip ramp.png -output_file uastc-flipped.basis
basisu -q 255 -ktx2 -mipmap ramp.png -output_file etc1s.ktx2
basisu -uastc -ktx2 -tex_type 2darray ramp.png ramp.png -output_file uastc-layers.ktx2
rm ramp.pam ramp.png
