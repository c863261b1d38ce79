import type { StartHelpers } from '../src/project/file-work';
import { Bridge } from './bridge';
import type { PartService } from './part-service';

export const helpersFrom =
  (Start: new () => Worker): StartHelpers =>
  (count) => {
    const bridges = Array.from({ length: count }, () => new Bridge<PartService>(Start));
    return {
      helpers: bridges.map((bridge) => (part) => bridge.call((service) => service.readPart(part))),
      end: () => bridges.forEach((bridge) => bridge.end()),
    };
  };
