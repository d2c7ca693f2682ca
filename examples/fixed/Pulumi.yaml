name: shop
runtime: nodejs
description: The same program, mended
